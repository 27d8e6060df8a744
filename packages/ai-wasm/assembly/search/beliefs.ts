// Where the tiles lie, added up over the same weighted deals that a search plays on.

import { Position, POSITION_BYTES } from '../position';
import { rules } from '../rules';
import { firstOf, suitOf, TILE_COUNT, withoutFirst } from '../tiles';
import { replay } from './inference';
import { startWeighing, tryDeal, workDone } from './likely-deals';
import { nextSample, startSampling } from './sampler';
import { View } from './seat-view';
import { BELIEF_BUDGET } from './tuning';

const PLAIN_DEALS = 2000;
const ROW = TILE_COUNT + SUITS;
const BYTES = 4 * ROW * 8;

/** For each seat, a row of f64: the weight of the deals in which it holds each tile, then each suit. */
export const BELIEFS = memory.data(BYTES, 8);
const position = changetype<Position>(memory.data(POSITION_BYTES, 8));

function add(seat: i32, column: i32, weight: f64): void {
  const at = BELIEFS + ((seat * ROW + column) << 3);
  store<f64>(at, load<f64>(at) + weight);
}

function addDeal(weight: f64): f64 {
  for (let seat = 0; seat < rules.seats; seat++) {
    const hand = position.hand(seat);
    for (let tiles = hand; tiles; tiles = withoutFirst(tiles)) add(seat, firstOf(tiles), weight);
    for (let pip = 0; pip < SUITS; pip++) {
      if (hand & suitOf(pip)) add(seat, TILE_COUNT + pip, weight);
    }
  }
  return weight;
}

/**
 * Fills `BELIEFS`, and returns the weight of all the deals, which is 0 if none fits. The deals that
 * are weighed by the others' choices have the share `trust`, and the rest are all equally likely.
 */
export function believe(trust: f64): f64 {
  memory.fill(BELIEFS, 0, BYTES);
  if (!startSampling() || !replay(position)) return 0;
  let total = 0.0;
  if (trust > 0) {
    for (startWeighing(position); workDone() < BELIEF_BUDGET;) {
      const weight = tryDeal(position);
      if (weight > 0) total += addDeal(weight);
    }
  }
  const plainWeight = total > 0 ? (total * (1 - trust)) / trust / PLAIN_DEALS : 1;
  for (let deal = 0; deal < PLAIN_DEALS; deal++) {
    nextSample();
    replay(position);
    if (position.opener == View.opener) total += addDeal(plainWeight);
  }
  return total;
}
