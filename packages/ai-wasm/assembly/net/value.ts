import { Position } from '../position';
import { gatherFeatures } from './features';
import { forward } from './layers';
import { ACTIVATION_SCALE, NET_BYTES, POINTS, WEIGHT_BITS } from './shape';

const NET_SLOTS = 8;
const SLOT_BYTES = (NET_BYTES + 63) & ~63;
const NETS = memory.data(NET_SLOTS * SLOT_BYTES, 64);

let net = NETS;

/** The net's evaluations so far, which is the clock that a search's budget runs on. */
export let evaluations: u32 = 0;

export function netAt(slot: i32): usize {
  return NETS + slot * SLOT_BYTES;
}

export function selectNet(slot: i32): void {
  net = netAt(slot);
}

/** The points by which a seat that has just played expects to win the rest of the hand. */
export function evaluate(position: Position, seat: i32): f32 {
  evaluations++;
  const output = forward(net, gatherFeatures(position, seat));
  return (output as f32) * (POINTS / ((ACTIVATION_SCALE << WEIGHT_BITS) as f32));
}
