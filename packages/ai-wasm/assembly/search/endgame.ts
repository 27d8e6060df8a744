// With two seats and an empty boneyard, both hands are known, and alpha-beta finds the truth.

import { matchChance } from '../equity/utility';
import { listPlays, MAX_PLAYS, moveAt } from '../plays';
import { Position, POSITION_BYTES } from '../position';
import { rules } from '../rules';
import { hasWon, leadOf } from '../scores';
import { TILE_COUNT } from '../tiles';
import { candidateAt } from './candidates';
import { ENDGAME_NODES } from './tuning';

// A result is one integer: the chance of winning, and below it the lead, to break ties.
const CHANCE_STEPS = 250_000;
const LEAD_SPAN = 4096;

const POSITIONS = memory.data((TILE_COUNT + 1) * POSITION_BYTES, 8);
const LISTS = memory.data((TILE_COUNT + 1) * MAX_PLAYS);

let solver = 0;
let nodesLeft = 0;

function resultOf(position: Position): i32 {
  const scores = position.scores;
  const steps = nearest(matchChance(scores, position.nextLeader(), solver) * CHANCE_STEPS) as i32;
  // Only a match that is won may round to certainty.
  const chance = min(steps, CHANCE_STEPS - i32(!hasWon(scores, solver)));
  return chance * LEAD_SPAN + (leadOf(scores, solver) as i32) + LEAD_SPAN / 2;
}

function solveAfter(before: Position, move: i32, depth: i32, alpha: i32, beta: i32): i32 {
  if (--nodesLeft < 0) return 0;
  const position = changetype<Position>(POSITIONS + depth * POSITION_BYTES);
  position.copyFrom(before);
  position.play(move);
  position.skipToPlay();
  if (position.isOver) return resultOf(position);
  const list = LISTS + depth * MAX_PLAYS;
  // Heavy tiles come last in the list, and are most often the best.
  for (let index = listPlays(position, list) - 1; index >= 0 && alpha < beta; index--) {
    const result = solveAfter(position, moveAt(list, index), depth + 1, alpha, beta);
    if (position.turn == solver) alpha = max(alpha, result);
    else beta = min(beta, result);
  }
  return position.turn == solver ? min(alpha, beta) : max(alpha, beta);
}

/** Values every candidate exactly. False when tiles are hidden, or it takes too many nodes. */
export function solveEndgame(position: Position, count: i32): bool {
  if (rules.seats > 2 || position.nextDraw < rules.setSize) return false;
  solver = position.turn;
  nodesLeft = ENDGAME_NODES;
  for (let index = 0; index < count; index++) {
    const candidate = candidateAt(index);
    const result = solveAfter(position, candidate.move as i32, 0, 0, i32.MAX_VALUE);
    if (nodesLeft < 0) return false;
    candidate.chance = ((result / LEAD_SPAN) as f64) / CHANCE_STEPS;
    candidate.lead = (result % LEAD_SPAN) - LEAD_SPAN / 2;
  }
  return true;
}
