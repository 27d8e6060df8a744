// Hard's search: sample deals that fit the view, weigh each by the others' choices, and try every
// play on it, dropping the plays that fall clearly behind.

import { listPlays, MAX_MOVES, moveAt, plainMove } from '../moves';
import { evaluations } from '../net/value';
import { valueOfPlay } from '../policy';
import { Position, POSITION_BYTES } from '../position';
import { randomUnit } from '../random';
import { Table } from '../table';
import { TILE_COUNT } from '../tiles';
import { bestCandidate, candidateAt } from './candidates';
import { solveEndgame } from './endgame';
import { replayWithLikelihood } from './inference';
import { rollOut } from './rollout';
import { nextSample, startSampling } from './sampler';
import { MAX_DEALS, rolloutAt, setWeight, tally } from './tally';
import { BUDGET, CUTOFF, KEEP, SECOND_LOOK } from './tuning';

const PILOT_DEALS = 32;
const FEWEST_DEALS = 8;
const FIRST_REVIEW = 64;
const IMPOSSIBLE_VIEW = -1;

const ROOT_PLAYS = memory.data(MAX_MOVES);
const root = changetype<Position>(memory.data(POSITION_BYTES, 8));

let candidates = 0;
let samples: u32 = 0;

/** The candidate that stands for a legal move, which may be on an interchangeable arm. */
export function candidateFor(move: i32): i32 {
  let index = candidates - 1;
  while (index > 0 && moveAt(ROOT_PLAYS, index) != plainMove(root, move)) index--;
  return index;
}

function listCandidates(): void {
  candidates = listPlays(root, ROOT_PLAYS);
  memory.fill(changetype<usize>(candidateAt(0)), 0, candidates << 6);
  for (let index = 0; index < candidates; index++) {
    candidateAt(index).move = moveAt(ROOT_PLAYS, index);
    candidateAt(index).prior = valueOfPlay(root, moveAt(ROOT_PLAYS, index));
  }
}

function meanLikelihood(): f64 {
  let sum = 0.0;
  for (let deal = 0; deal < PILOT_DEALS; deal++) {
    nextSample();
    sum += replayWithLikelihood(root, 0);
  }
  return sum / PILOT_DEALS;
}

/** Sets `root` to a new deal and returns its weight. Deals below `bar` are kept in proportion. */
function sampleRoot(bar: f64): f64 {
  let likelihood = 0.0;
  while (likelihood == 0) {
    samples++;
    nextSample();
    likelihood = replayWithLikelihood(root, bar * randomUnit());
  }
  return max(likelihood / bar, 1);
}

/** Tallies with the best play as the anchor, so that the errors are those of the gaps to it. */
function rank(anchor: i32): i32 {
  tally(candidates, anchor);
  const best = bestCandidate(candidates);
  if (best != anchor) tally(candidates, best);
  return best;
}

/** Returns how many candidates are left. */
function dropStragglers(best: i32): i32 {
  let left = 0;
  for (let index = 0; index < candidates; index++) {
    const candidate = candidateAt(index);
    const gap = candidateAt(best).chance - candidate.chance;
    if (gap > CUTOFF * candidate.chanceError) candidate.dropped = 1;
    left += i32(candidate.dropped == 0);
  }
  return left;
}

/** Sampling a deal takes about as long as three evaluations. */
function workDone(): u32 {
  return evaluations + 3 * samples;
}

function tryOnNewDeal(deal: i32, bar: f64): void {
  setWeight(deal, sampleRoot(bar));
  for (let index = 0; index < candidates; index++) {
    const candidate = candidateAt(index);
    if (candidate.dropped != 0) continue;
    rollOut(root, candidate.move as i32, rolloutAt(index, deal));
    candidate.deals++;
  }
}

function searchByRollouts(): i32 {
  const start = workDone();
  const bar = KEEP * meanLikelihood();
  let best = 0;
  let review = FIRST_REVIEW;
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    if (deal >= FEWEST_DEALS && workDone() - start >= BUDGET) break;
    if (deal == review) {
      review += review >> 2;
      best = rank(best);
      if (dropStragglers(best) == 1) return best;
    }
    tryOnNewDeal(deal, bar);
  }
  return rank(best);
}

/** Values the plays of the view's seat, which must have one, and returns the index of the best. */
export function search(): i32 {
  if (!startSampling()) return IMPOSSIBLE_VIEW;
  replayWithLikelihood(root, 0);
  if (root.isOver) return IMPOSSIBLE_VIEW;
  listCandidates();
  const handsKnown = Table.seats == 2 && root.nextDraw == TILE_COUNT;
  return handsKnown && solveEndgame(root, candidates)
    ? bestCandidate(candidates)
    : searchByRollouts();
}

/**
 * The search stops as soon as it knows which play is worse, and not by how much. For the coach,
 * this values every play again on fresh deals if any was dropped early. `best` stays the best.
 */
export function takeSecondLook(best: i32): void {
  let fewest = Infinity;
  for (let index = 0; index < candidates; index++) fewest = min(fewest, candidateAt(index).deals);
  if (fewest == 0 || fewest >= SECOND_LOOK) return;
  for (let index = 0; index < candidates; index++) {
    candidateAt(index).deals = 0;
    candidateAt(index).dropped = 0;
  }
  const bar = KEEP * meanLikelihood();
  for (let deal = 0; deal < SECOND_LOOK; deal++) tryOnNewDeal(deal, bar);
  tally(candidates, best);
}
