// The chances in a race to the target. Luck grows with the square root of the points still needed,
// so each side's claim is exp(-steepness × √(needed + offset)), and its chance is its share.

import { MAX_TARGET, rules } from '../rules';
import { neededBy, Scores } from '../scores';
import { unit } from './unit';

/** By the points needed: the claim, and the claim of a side that opens the next hand. */
const CLAIMS = memory.data((MAX_TARGET + 1) * 16, 8);

/** `offset` and `leadWorth` are in units. */
export function prepareRace(steepness: f64, offset: f64, leadWorth: f64): void {
  for (let needed = 1; needed <= rules.target; needed++) {
    const distance = needed / unit + offset;
    const at = CLAIMS + (needed << 4);
    store<f64>(at, Math.exp(-steepness * Math.sqrt(distance)));
    store<f64>(at, Math.exp(-steepness * Math.sqrt(max(distance - leadWorth, 0))), 8);
  }
}

export function raceChance(scores: Scores, leadingSide: i32, side: i32): f64 {
  let own = 0.0;
  let all = 0.0;
  for (let each = 0; each < rules.sides; each++) {
    const at = (neededBy(scores, each) << 4) + (i32(each == leadingSide) << 3);
    const claim = load<f64>(at, CLAIMS);
    all += claim;
    own = select(claim, own, each == side);
  }
  return own / all;
}
