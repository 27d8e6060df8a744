// A turn can lay many tiles. A play is worth the best that the seat can go on to from its own tiles.

import { evaluate } from './net';
import { worthAfter } from './planner';
import { MAX_MOVES, Position, POSITION_BYTES, positionAt, STOP } from './position';

/** Between draws a turn lays at most the largest deal and one more, or 13 doubles and a cover. */
const MAX_DEPTH = 24;
/** In a first turn, only trains within this worth of the best one are valued. */
const SLACK = 24;

const STACK = memory.data(MAX_DEPTH * POSITION_BYTES, 16);
const PLAYS = memory.data(MAX_DEPTH * MAX_MOVES);
const WORTHS = memory.data(MAX_DEPTH * MAX_MOVES * 4);

/** Where the best way through the turn comes to rest: at its end, or at a draw. */
export const BEST_REST = positionAt(memory.data(POSITION_BYTES, 16));
let bestValue: f32 = 0;
let restsLeft = 0;

function explore(from: Position, move: i32, depth: i32, slack: i32): void {
  const position = positionAt(STACK, depth);
  const plays = PLAYS + depth * MAX_MOVES;
  const worths = WORTHS + depth * MAX_MOVES * 4;
  position.copy(from);
  position.act(move);
  const count = position.turns == from.turns ? position.listPlays(plays) : 0;
  if (count == 0) {
    const value = evaluate(position, from.turn);
    if (value > bestValue) BEST_REST.copy(position);
    bestValue = max(bestValue, value);
    if (move != STOP) restsLeft--;
    return;
  }
  if (position.mayStop) explore(position, STOP, depth + 1, slack);
  let best = 0;
  let most = -1;
  for (let index = 0; index < count; index++) {
    const worth =
      position.isFirstRound && count > 1 ? worthAfter(position, load<u8>(plays + index)) : 0;
    store<i32>(worths + index * 4, worth);
    if (worth > most) best = index;
    most = max(most, worth);
  }
  explore(position, load<u8>(plays + best), depth + 1, slack);
  for (let index = 0; index < count && restsLeft > 0; index++) {
    const left = slack - (most - load<i32>(worths + index * 4));
    if (index != best && left >= 0) explore(position, load<u8>(plays + index), depth + 1, left);
  }
}

/** The net's value of a move, from about `rests` ways to go on. The best is left in `BEST_REST`. */
export function valueOfMove(position: Position, move: i32, rests: i32): f32 {
  bestValue = f32.NEGATIVE_INFINITY;
  restsLeft = rests;
  explore(position, move, 0, SLACK);
  return bestValue;
}

const OPTIONS = memory.data(MAX_MOVES);
const QUICK_RESTS = 8;

/** Draws if the seat must, then passes, or plays on by the net to the next rest. */
export function playByNet(position: Position): void {
  const turns = position.turns;
  let count = position.listPlays(OPTIONS);
  while (count == 0) {
    position.act(position.moveWhenStuck);
    if (position.turns != turns) return;
    count = position.listPlays(OPTIONS);
  }
  if (count == 1 && !position.isFirstRound) return position.act(load<u8>(OPTIONS));
  bestValue = f32.NEGATIVE_INFINITY;
  for (let index = 0; index < count; index++) {
    restsLeft = QUICK_RESTS;
    explore(position, load<u8>(OPTIONS + index), 0, SLACK);
  }
  position.copy(BEST_REST);
}
