// Deals in proportion to how well they explain the others' choices. At double-six, fresh deals are
// weighed. At double-nine almost none explains them, so a walk keeps to those that do (Metropolis).

import { cacheHits, evaluations, startCaching } from '../net/value';
import { ORDER } from '../order';
import { Position } from '../position';
import { randomUnit } from '../random';
import { rules } from '../rules';
import { SEATS } from '../styles/own-weights';
import { settleStyles } from '../styles/posterior';
import { playsRead } from '../styles/traits';
import { TILE_COUNT } from '../tiles';
import { ALL_SEATS, likelihoodFor, likelihoodOf } from './inference';
import { nextSample, trySwap } from './sampler';
import { BURN_IN_SWAPS, KEEP_RATIO, PILOT_DEALS, SWAPS_A_DEAL, USES_WALK } from './tuning';

const BEFORE_SWAP = memory.data(TILE_COUNT);
/** Each seat's factor in the likelihood of the deal that the walk stands on. */
const PRESENT = memory.data(SEATS * 8, 8);

/** The work of drawing and replaying deals, apart from judging their plays. */
let dealWork: u32 = 0;
let readBefore: u32 = 0;
/** The likelihood above which a fresh deal is always kept. */
let threshold = 0.0;

function weighNewSample(position: Position, floor: f64): f64 {
  dealWork += 3;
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

function weighSwapped(position: Position, floor: f64, seats: u32): f64 {
  dealWork++;
  return likelihoodOf(position, floor, seats);
}

function walk(position: Position, swaps: i32): void {
  for (let step = 0; step < swaps; step++) {
    memory.copy(BEFORE_SWAP, ORDER, TILE_COUNT);
    const changed = trySwap(step);
    if (!changed) continue;
    let floor = randomUnit();
    for (let rest = changed; rest; rest &= rest - 1) floor *= load<f64>(ctz(rest) << 3, PRESENT);
    if (weighSwapped(position, floor, changed) < floor) {
      memory.copy(ORDER, BEFORE_SWAP, TILE_COUNT);
      continue;
    }
    for (let rest = changed; rest; rest &= rest - 1) {
      store<f64>(ctz(rest) << 3, likelihoodFor(ctz(rest)), PRESENT);
    }
  }
}

/** Starts the count of work, and gets ready for `tryDeal`. */
export function startWeighing(position: Position): void {
  startCaching();
  settleStyles();
  dealWork = 0;
  readBefore = playsRead;
  memory.fill(PRESENT, 0, SEATS * 8);
  if (USES_WALK) walk(position, BURN_IN_SWAPS);
  else threshold = KEEP_RATIO * usualLikelihood(position);
}

/** Sets the position to a new deal, and returns its weight, which is 0 for one that is rejected. */
export function tryDeal(position: Position): f64 {
  if (USES_WALK) {
    walk(position, SWAPS_A_DEAL);
    // A rejected swap leaves the position and the styles half replayed.
    return f64(weighSwapped(position, 0, ALL_SEATS) > 0);
  }
  const likelihood = weighNewSample(position, threshold * randomUnit());
  return likelihood == 0 ? 0 : max(likelihood / threshold, 1);
}

/** In evaluations of the net, with all else counted by the time that it takes beside one. */
export function workDone(): u32 {
  const byHabit = (playsRead - readBefore) / (rules.count ? 2 : 3);
  return evaluations + dealWork + cacheHits / 8 + byHabit;
}
