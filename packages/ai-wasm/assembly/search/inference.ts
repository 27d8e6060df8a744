// What the others' choices say about their tiles: a deal in which they played badly is unlikely.

import { listPlays, moveAt, plainMove } from '../moves';
import { PLAYS, valueAt, valuePlays } from '../policy';
import { DRAW, Position } from '../position';
import { actionAt, redeal, View } from './seat-view';
import { TEMPERATURE, WHIM } from './tuning';

function chanceOfChoice(position: Position, move: i32): f64 {
  const count = listPlays(position, PLAYS);
  if (count == 1) return 1;
  const best = valueAt(valuePlays(position, count));
  const plain = plainMove(position, move);
  let all = 0.0;
  let chosen = 0.0;
  for (let index = 0; index < count; index++) {
    const appeal = Math.exp(min((valueAt(index) - best) as f64, 0) / TEMPERATURE);
    all += appeal;
    if (moveAt(PLAYS, index) == plain) chosen = appeal;
  }
  return ((1 - WHIM) * chosen) / all + WHIM / count;
}

/**
 * Plays the view's actions on the present order, and returns how likely the others were to choose
 * them. It gives up with 0 once that falls below `floor`.
 */
export function replayWithLikelihood(position: Position, floor: f64): f64 {
  let likelihood = 1.0;
  redeal(position);
  for (let index = 0; index < View.actions; index++) {
    const move = actionAt(index);
    if (move < DRAW && position.turn != View.seat) {
      likelihood *= chanceOfChoice(position, move);
      if (likelihood < floor) return 0;
    }
    position.apply(move);
  }
  return likelihood;
}
