// Each move is valued by the net, then by short roll-outs on deals that fit the view.

import { dealUnseen } from './deal';
import { evaluate } from './net';
import { plansMade, QUICK_STEPS, resetPlansMade, setMaxSteps, THOROUGH_STEPS } from './plan';
import { takePlannersTurn } from './planner';
import { MAX_MOVES, Position, POSITION_BYTES, positionAt, STOP } from './position';
import { seats } from './rules';
import { BEST_REST, playByNet, valueOfMove } from './turn';

/** The search's budget, in plans. */
const BUDGET = 16_000;
/** A roll-out plays this many rounds, and the net values the rest. */
const ROUNDS = 2;
/** The net's opinion counts as much as this many deals. */
const PRIOR_DEALS: f32 = 20;
/** A move is dropped once it is behind by this many points over the root of its deals. */
const DROP: f32 = 30;
const DEALS_AT_A_TIME = 8;
const THOROUGH_RESTS = 48;

/** What the seat to move knows. The other hands are empty. */
export const VIEW = positionAt(memory.data(POSITION_BYTES, 16));
const DEALT = positionAt(memory.data(POSITION_BYTES, 16));
const TRIAL = positionAt(memory.data(POSITION_BYTES, 16));
const PLAYS = memory.data(MAX_MOVES);

@unmanaged
class Candidate {
  move: i32;
  isDropped: bool;
  prior: f32;
  /** The last roll-out, and sums over deals. */
  latest: f32;
  sum: f32;
  gapSquares: f32;
}

const CANDIDATES = memory.data(MAX_MOVES * offsetof<Candidate>(), 4);
/** Where each candidate's turn comes to rest. */
const RESTS = memory.data(MAX_MOVES * POSITION_BYTES, 16);
let count = 0;
let deals = 0;

function candidateAt(index: i32): Candidate {
  return changetype<Candidate>(CANDIDATES + index * offsetof<Candidate>());
}

function addCandidate(move: i32): void {
  const candidate = candidateAt(count);
  candidate.move = move;
  candidate.prior = valueOfMove(VIEW, move, THOROUGH_RESTS);
  positionAt(RESTS, count++).copy(BEST_REST);
}

function forgetDeals(): void {
  deals = 0;
  for (let index = 0; index < count; index++) {
    const candidate = candidateAt(index);
    candidate.isDropped = false;
    candidate.sum = candidate.gapSquares = 0;
  }
}

/** Has the net value every legal move, and gives their count. */
export function listCandidates(): i32 {
  count = 0;
  setMaxSteps(THOROUGH_STEPS);
  const plays = VIEW.listPlays(PLAYS);
  for (let index = 0; index < plays; index++) addCandidate(load<u8>(PLAYS + index));
  if (VIEW.mayStop) addCandidate(STOP);
  setMaxSteps(QUICK_STEPS);
  forgetDeals();
  return count;
}

function rollOut(rest: Position): f32 {
  const seat = VIEW.turn;
  const horizon = VIEW.turns + 1 + ROUNDS * seats;
  TRIAL.copy(rest);
  TRIAL.boneyardSize = DEALT.boneyardSize;
  for (let other = 0; other < seats; other++) {
    if (other != seat) TRIAL.handOf(other).copy(DEALT.handOf(other));
  }
  while (TRIAL.turns == VIEW.turns) playByNet(TRIAL);
  while (!TRIAL.isOver()) {
    const turns = TRIAL.turns;
    if (turns == horizon) return evaluate(TRIAL, seat);
    if (TRIAL.turn != seat) takePlannersTurn(TRIAL);
    while (TRIAL.turns == turns) playByNet(TRIAL);
  }
  return TRIAL.marginOf(seat);
}

/** Every candidate gets the same deal, so that most of its luck cancels. */
function tryOneDeal(): void {
  DEALT.copy(VIEW);
  dealUnseen(DEALT, VIEW.turn);
  deals++;
  for (let index = 0; index < count; index++) {
    const candidate = candidateAt(index);
    if (candidate.isDropped) continue;
    candidate.latest = rollOut(positionAt(RESTS, index));
    candidate.sum += candidate.latest;
  }
}

export function moveOf(index: i32): i32 {
  return candidateAt(index).move;
}

/** The margin that a candidate can expect, by the net and the deals so far. */
export function valueOf(index: i32): f32 {
  const candidate = candidateAt(index);
  return (candidate.prior * PRIOR_DEALS + candidate.sum) / (PRIOR_DEALS + f32(deals));
}

/** The best candidate so far, which before any search is the net's. */
export function leader(): i32 {
  let best = -1;
  for (let index = 0; index < count; index++) {
    if (!candidateAt(index).isDropped && (best < 0 || valueOf(index) > valueOf(best))) best = index;
  }
  return best;
}

/** Gives how many candidates are left. */
function dropStragglers(): i32 {
  const least = valueOf(leader()) - DROP / sqrt(PRIOR_DEALS + f32(deals));
  let left = 0;
  for (let index = 0; index < count; index++) {
    const candidate = candidateAt(index);
    if (valueOf(index) < least) candidate.isDropped = true;
    left += i32(!candidate.isDropped);
  }
  return left;
}

/** The best of the listed candidates. */
export function search(): i32 {
  resetPlansMade();
  // Each deal counts too, as the last plays of a hand need no plan.
  while (dropStragglers() > 1 && plansMade + deals * 8 < BUDGET) {
    for (let deal = 0; deal < DEALS_AT_A_TIME; deal++) tryOneDeal();
  }
  return leader();
}

/** Values every candidate on the same fresh deals, for the coach. */
export function takeSecondLook(best: i32, freshDeals: i32): void {
  forgetDeals();
  while (deals < freshDeals) {
    tryOneDeal();
    for (let index = 0; index < count; index++) {
      const gap = candidateAt(best).latest - candidateAt(index).latest;
      candidateAt(index).gapSquares += gap * gap;
    }
  }
}

/** The standard error of a candidate's gap to the best, after a second look. */
export function errorOf(index: i32, best: i32): f32 {
  const mean = (candidateAt(best).sum - candidateAt(index).sum) / f32(deals);
  return sqrt(max<f32>(candidateAt(index).gapSquares / f32(deals) - mean * mean, 0) / f32(deals));
}
