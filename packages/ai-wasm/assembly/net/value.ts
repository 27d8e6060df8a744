import { stakeOf } from '../equity/stake';
import { Position, SCATTER } from '../position';
import { sideOf } from '../rules';
import { gatherFeatures } from './features/all';
import { forward } from './layers';
import { ACTIVATION_SCALE, NET_BYTES, OUTPUT_STEPS, WEIGHT_BITS } from './shape';

const NET_SLOTS = SUITS > 7 ? 2 : 12;
const SLOT_BYTES = (NET_BYTES + 63) & ~63;
const NETS = memory.data(NET_SLOTS * SLOT_BYTES, 64);

// Within one search, the moves so far and a seat's tiles are its whole view, and many sampled deals
// give it the same one. An entry is 32 bits of that view's hash, and the net's output.
const CACHE_BITS = 15;
const CACHE = memory.data(8 << CACHE_BITS, 8);

let net = NETS;
let isCaching = false;

/** The net's evaluations so far, and those that the cache saved. A search's budget counts these. */
export let evaluations: u32 = 0;
export let cacheHits: u32 = 0;

export function netAt(slot: i32): usize {
  return NETS + slot * SLOT_BYTES;
}

export function selectNet(slot: i32): void {
  net = netAt(slot);
  isCaching = false;
}

/** The cache and the counts start empty, so that the work of a search does not depend on the one before. */
export function startCaching(): void {
  memory.fill(CACHE, 0, 8 << CACHE_BITS);
  evaluations = cacheHits = 0;
  isCaching = true;
}

function freshOutput(position: Position, seat: i32): i32 {
  evaluations++;
  return forward(net, gatherFeatures(position, seat));
}

function cachedOutput(position: Position, seat: i32): i32 {
  const hash = (position.history ^ (position.hand(seat) as u64)) * SCATTER;
  const entry = CACHE + (((hash >> (64 - CACHE_BITS)) as usize) << 3);
  const check = ((hash >> 16) as u32) | 1;
  if (load<u32>(entry) == check) {
    cacheHits++;
  } else {
    store<u32>(entry, check);
    store<i32>(entry, freshOutput(position, seat), 4);
  }
  return load<i32>(entry, 4);
}

/** The utility that a seat which has just played expects at the end of the hand. */
export function evaluate(position: Position, seat: i32): f64 {
  const output = isCaching ? cachedOutput(position, seat) : freshOutput(position, seat);
  const steps = (output as f64) * ((OUTPUT_STEPS as f64) / (ACTIVATION_SCALE << WEIGHT_BITS));
  const stake = stakeOf(position.scores, sideOf(seat));
  return stake.base + stake.step * steps;
}
