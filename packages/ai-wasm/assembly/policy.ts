// How the net alone plays: the choice of every seat in training and in roll-outs.

import { listPlays, MAX_MOVES, moveAt } from './moves';
import { evaluate } from './net/value';
import { Position, POSITION_BYTES } from './position';
import { sideOf } from './table';

export const PLAYS = memory.data(MAX_MOVES);
const VALUES = memory.data(MAX_MOVES * 4, 4);
const after = changetype<Position>(memory.data(POSITION_BYTES, 8));

/** More points than any hand holds: a play that ends the hand by winning it comes first. */
const WINNING: f32 = 500;

export function valueAt(index: i32): f32 {
  return load<f32>(index << 2, VALUES);
}

/** The lead that the mover's side expects at the end of the hand, after this play. */
export function valueOfPlay(position: Position, move: i32): f32 {
  const seat = position.turn;
  after.copyFrom(position);
  after.play(move);
  // A last tile wins the same hidden pips on any arm, so knowing them sways no choice.
  return after.lead(sideOf(seat)) + (after.isOver ? 0 : evaluate(after, seat));
}

/** Values the first `count` of `PLAYS`, and returns the index of the best. */
export function valuePlays(position: Position, count: i32): i32 {
  let best = 0;
  let bestMerit: f32 = -Infinity;
  for (let index = 0; index < count; index++) {
    const value = valueOfPlay(position, moveAt(PLAYS, index));
    const merit = value + select<f32>(WINNING, 0, after.isOver);
    store<f32>(index << 2, value, VALUES);
    best = select(index, best, merit > bestMerit);
    bestMerit = select(merit, bestMerit, merit > bestMerit);
  }
  return best;
}

export function playGreedily(position: Position): void {
  const count = listPlays(position, PLAYS);
  position.play(moveAt(PLAYS, count > 1 ? valuePlays(position, count) : 0));
  position.skipToPlay();
}
