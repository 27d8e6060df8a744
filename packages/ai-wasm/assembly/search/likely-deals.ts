// Deals in proportion to how well they explain the others' choices. At double-six, fresh deals are
// weighed. At double-nine almost none explains them, so a walk keeps to those that do (Metropolis).

import { cacheHits, evaluations, startCaching } from '../net/value';
import { ORDER } from '../order';
import { Position } from '../position';
import { randomUnit } from '../random';
import { rules } from '../rules';
import { settleStyles } from '../styles/posterior';
import { playsRead } from '../styles/traits';
import { TILE_COUNT } from '../tiles';
import { likelihoodOf } from './inference';
import { nextSample, shuffleBoneyard, trySwap } from './sampler';
import { FIRST_SWAPS, KEEP_RATIO, PILOT_DEALS, SWAPS_A_DEAL, WALKS } from './tuning';

const BEFORE_SWAP = memory.data(TILE_COUNT);

let samples: u32 = 0;
let readBefore: u32 = 0;
/** The likelihood above which a deal is always kept. In a walk, that of the present deal. */
let threshold = 0.0;

function weighNewSample(position: Position, floor: f64): f64 {
  samples++;
  nextSample();
  return likelihoodOf(position, floor);
}

/** The root mean square, since the mean would keep many deals that a few heavy ones outweigh. */
function usualLikelihood(position: Position): f64 {
  let squares = 0.0;
  for (let deal = 0; deal < PILOT_DEALS; deal++) {
    const likelihood = weighNewSample(position, 0);
    squares += likelihood * likelihood;
  }
  return Math.sqrt(squares / PILOT_DEALS);
}

function walk(position: Position, swaps: i32): void {
  samples++;
  for (let step = 0; step < swaps; step++) {
    memory.copy(BEFORE_SWAP, ORDER, TILE_COUNT);
    if (!trySwap(step)) continue;
    const floor = threshold * randomUnit();
    const likelihood = likelihoodOf(position, floor);
    if (likelihood >= floor) threshold = likelihood;
    else memory.copy(ORDER, BEFORE_SWAP, TILE_COUNT);
  }
}

/** Starts the count of work, and finds how likely a deal must be to be kept. */
export function startWeighing(position: Position): void {
  startCaching();
  settleStyles();
  samples = 0;
  readBefore = playsRead;
  threshold = WALKS ? 0 : KEEP_RATIO * usualLikelihood(position);
  if (WALKS) walk(position, FIRST_SWAPS);
}

/** Sets the position to a new deal, and returns its weight, which is 0 for one that is rejected. */
export function tryDeal(position: Position): f64 {
  if (WALKS) {
    walk(position, SWAPS_A_DEAL);
    shuffleBoneyard();
    return f64(likelihoodOf(position, 0) > 0);
  }
  const likelihood = weighNewSample(position, threshold * randomUnit());
  return likelihood == 0 ? 0 : max(likelihood / threshold, 1);
}

/** In evaluations of the net, with all else counted by the time that it takes beside one. */
export function workDone(): u32 {
  const byHabit = (playsRead - readBefore) / (rules.count ? 2 : 3);
  return evaluations + 3 * samples + cacheHits / 8 + byHabit;
}
