// Hard's search: sample deals that fit the view, weigh each by the others' choices, and try every
// play on it, dropping the plays that fall clearly behind.

import { stakeOf } from '../equity/stake';
import { listedMove, listPlays, MAX_PLAYS, moveAt } from '../plays';
import { valueOfPlay } from '../policy';
import { Position, POSITION_BYTES } from '../position';
import { rules, sideOf } from '../rules';
import { customsKept, leavesPartnersPass } from '../styles/customs';
import { bestCandidate, CANDIDATE_BYTES, candidateAt, CANDIDATES } from './candidates';
import { solveEndgame } from './endgame';
import { replay } from './inference';
import { startWeighing, tryDeal, workDone } from './likely-deals';
import { castStyles, rollOut } from './rollout';
import { startSampling } from './sampler';
import { rolloutAt, setWeight, tally } from './tally';
import {
  BUDGET,
  CUTOFF,
  CUSTOM_WORTH,
  DISTINCT,
  MAX_DEALS,
  PARTNERS_PASS_WORTH,
  TWO_SEAT_BUDGET,
} from './tuning';

const FEWEST_DEALS = 8;
const FIRST_REVIEW = 64;

const ROOT_PLAYS = memory.data(MAX_PLAYS);
const root = changetype<Position>(memory.data(POSITION_BYTES, 8));

let candidates = 0;
/** The utility of one step of the net, at the root. */
let step = 0.0;

/** The candidate that stands for a legal move, which may be on an interchangeable arm. */
export function candidateFor(move: i32): i32 {
  let index = candidates - 1;
  while (index > 0 && moveAt(ROOT_PLAYS, index) != listedMove(root, move)) index--;
  return index;
}

/** Lists the plays of the view's seat, with the net's opinion of each. False if no deal fits. */
export function listCandidates(): bool {
  if (!startSampling() || !replay(root)) return false;
  const stake = stakeOf(root.scores, sideOf(root.turn));
  const base = stake.base;
  step = stake.step;
  candidates = listPlays(root, ROOT_PLAYS);
  memory.fill(CANDIDATES, 0, candidates * CANDIDATE_BYTES);
  for (let index = 0; index < candidates; index++) {
    candidateAt(index).move = moveAt(ROOT_PLAYS, index);
    candidateAt(index).prior = (valueOfPlay(root, moveAt(ROOT_PLAYS, index)) - base) / step;
  }
  return true;
}

/** Tallies with the best play as the anchor, so that the errors are those of the gaps to it. */
function rank(anchor: i32): i32 {
  tally(candidates, anchor, step);
  const best = bestCandidate(candidates);
  if (best != anchor) tally(candidates, best, step);
  return best;
}

/** Returns how many candidates are left. */
function dropStragglers(best: i32): i32 {
  let left = 0;
  for (let index = 0; index < candidates; index++) {
    const candidate = candidateAt(index);
    const gap = candidateAt(best).utility - candidate.utility;
    if (gap > CUTOFF * candidate.chanceError) candidate.dropped = 1;
    left += i32(candidate.dropped == 0);
  }
  return left;
}

/** Rolls out the live candidates on one more likely deal. */
function tryOnNewDeal(deal: i32): void {
  let weight = 0.0;
  while (weight == 0) weight = tryDeal(root);
  setWeight(deal, weight);
  castStyles();
  for (let index = 0; index < candidates; index++) {
    const candidate = candidateAt(index);
    if (candidate.dropped != 0) continue;
    rollOut(root, candidate.move as i32, rolloutAt(index, deal));
    candidate.deals++;
  }
}

/** The utility that Hard would give up for the customs that a candidate keeps. */
function customsWorth(index: i32): f64 {
  const move = moveAt(ROOT_PLAYS, index);
  const lapse = PARTNERS_PASS_WORTH * f64(leavesPartnersPass(root, move));
  return step * (CUSTOM_WORTH * customsKept(root, move) - lapse);
}

/** Among the plays that the search cannot tell from the best, the one that a partner expects. */
function mostCustomary(best: i32): i32 {
  let chosen = best;
  let chosenWorth = customsWorth(best);
  for (let index = 0; index < candidates; index++) {
    const candidate = candidateAt(index);
    const gap = candidateAt(best).utility - candidate.utility;
    if (candidate.dropped != 0 || gap > DISTINCT * candidate.chanceError) continue;
    const worth = customsWorth(index) - gap;
    chosen = select(index, chosen, worth > chosenWorth);
    chosenWorth = max(worth, chosenWorth);
  }
  if (chosen != best) tally(candidates, chosen, step);
  return chosen;
}

function searchByRollouts(): i32 {
  const budget = rules.seats == 2 ? TWO_SEAT_BUDGET : BUDGET;
  startWeighing(root);
  let best = 0;
  let review = FIRST_REVIEW;
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    if (deal >= FEWEST_DEALS && workDone() >= budget) break;
    if (deal == review) {
      review += review >> 2;
      best = rank(best);
      if (dropStragglers(best) == 1) return best;
    }
    tryOnNewDeal(deal);
  }
  return rules.sides < rules.seats ? mostCustomary(rank(best)) : rank(best);
}

/** Values the plays that `listCandidates` listed, and returns the index of the best. */
export function search(): i32 {
  return solveEndgame(root, candidates) ? bestCandidate(candidates) : searchByRollouts();
}

/**
 * The search stops as soon as it knows which play is worse, and not by how much. For the coach,
 * this values every play again on fresh `deals` if any had fewer. `best` stays the best.
 */
export function takeSecondLook(best: i32, deals: i32): void {
  let fewest = Infinity;
  for (let index = 0; index < candidates; index++) fewest = min(fewest, candidateAt(index).deals);
  if (fewest == 0 || fewest >= deals) return;
  for (let index = 0; index < candidates; index++) {
    candidateAt(index).deals = 0;
    candidateAt(index).dropped = 0;
  }
  for (let deal = 0; deal < min(deals, MAX_DEALS); deal++) tryOnNewDeal(deal);
  tally(candidates, best, step);
}
