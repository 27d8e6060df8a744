// How the net alone plays: the choice of every seat in training and in roll-outs.

import { finalUtility } from './equity/utility';
import { evaluate } from './net/value';
import { listPlays, MAX_PLAYS, moveAt } from './plays';
import { Position, POSITION_BYTES } from './position';
import { sideOf } from './rules';
import { hasWon } from './scores';

export const PLAYS = memory.data(MAX_PLAYS);
const VALUES = memory.data(MAX_PLAYS * 8, 8);
const after = changetype<Position>(memory.data(POSITION_BYTES, 8));

export function valueAt(index: i32): f64 {
  return load<f64>(index << 3, VALUES);
}

/** The utility that the mover's side expects after this play. */
export function valueOfPlay(position: Position, move: i32): f64 {
  const seat = position.turn;
  after.copyFrom(position);
  after.play(move);
  // A last tile wins the same hidden pips on any arm, so knowing them sways no choice.
  return after.isOver ? finalUtility(after, sideOf(seat)) : evaluate(after, seat);
}

/** Values the first `count` of `PLAYS`, and returns the index of the best. */
export function valuePlays(position: Position, count: i32): i32 {
  let best = 0;
  let bestMerit = -Infinity;
  for (let index = 0; index < count; index++) {
    const value = valueOfPlay(position, moveAt(PLAYS, index));
    // An estimate can pass 1, and must not be preferred to a win.
    const merit = after.isOver && hasWon(after.scores, sideOf(position.turn)) ? value + 1 : value;
    store<f64>(index << 3, value, VALUES);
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
