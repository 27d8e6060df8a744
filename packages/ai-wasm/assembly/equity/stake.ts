// The net gives the chance of winning the match as a distance from what the scores alone say, in
// steps that are scaled to what a hand can change. So it is as exact at 5–0 as at 0–0, and what it
// learns at one score or target holds at the next.

import { SCATTER } from '../position';
import { NOBODY, rules } from '../rules';
import { plus, Scores } from '../scores';
import { unit } from './unit';
import { utilityOf } from './utility';

/** A typical hand is worth as many steps as points, but within these bounds. */
const FEWEST_STEPS = 20.0;
const MOST_STEPS = 40.0;

@unmanaged
export class Stake {
  key: u64;
  /** The utility of the scores as they stand. */
  base: f64;
  /** The utility of one step of the net's output. */
  step: f64;
}

const MEMO_BITS = 10;
const STAKE_BYTES = offsetof<Stake>() as i32;
const MEMO = memory.data(STAKE_BYTES << MEMO_BITS, 8);

export function forgetStakes(): void {
  memory.fill(MEMO, 0, STAKE_BYTES << MEMO_BITS);
}

function stepsInAHand(): f64 {
  return min(max(nearest(unit), FEWEST_STEPS), MOST_STEPS);
}

/** The points that a step stands for, far from the end of the match. */
export function pointsPerStep(): f64 {
  return unit / stepsInAHand();
}

function workOut(stake: Stake, scores: Scores, side: i32): void {
  const points = nearest(unit) as i32;
  const rivals = (rules.sides - 1) as f64;
  let swing = 0.0;
  for (let winner = 0; winner < rules.sides; winner++) {
    const utility = utilityOf(plus(scores, winner, points), NOBODY, side);
    swing += winner == side ? utility : -utility / rivals;
  }
  stake.base = utilityOf(scores, NOBODY, side);
  stake.step = swing / (1 + 1 / rivals) / stepsInAHand();
}

/** The result is good until the next call. */
export function stakeOf(scores: Scores, side: i32): Stake {
  // No score reaches 2^13, so the side fits above the first. Adding 1 keeps a key from being empty.
  const key = scores | (((side + 1) as u64) << 13);
  const slot = ((key * SCATTER) >> (64 - MEMO_BITS)) as usize;
  const stake = changetype<Stake>(MEMO + slot * STAKE_BYTES);
  if (stake.key != key) {
    stake.key = key;
    workOut(stake, scores, side);
  }
  return stake;
}
