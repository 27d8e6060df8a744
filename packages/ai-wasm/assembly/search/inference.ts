// What the others' choices say about their tiles: a deal in which they played badly is unlikely.

import { stakeOf } from '../equity/stake';
import { isChoice } from '../move';
import { listedMove, listPlays, moveAt } from '../plays';
import { PLAYS, valueAt, valuePlays } from '../policy';
import { Position } from '../position';
import { sideOf } from '../rules';
import { actionAt, redeal, View } from './seat-view';
import { RANDOM_PLAY_RATE, TEMPERATURE } from './tuning';

function chanceOfChoice(position: Position, move: i32): f64 {
  const count = listPlays(position, PLAYS);
  if (count == 1) return 1;
  const best = valueAt(valuePlays(position, count));
  const temperature = TEMPERATURE * stakeOf(position.scores, sideOf(position.turn)).step;
  const listed = listedMove(position, move);
  let all = 0.0;
  let chosen = 0.0;
  for (let index = 0; index < count; index++) {
    const weight = Math.exp(min(valueAt(index) - best, 0) / temperature);
    all += weight;
    if (moveAt(PLAYS, index) == listed) chosen = weight;
  }
  return ((1 - RANDOM_PLAY_RATE) * chosen) / all + RANDOM_PLAY_RATE / count;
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
    if (isChoice(move) && position.turn != View.seat) {
      likelihood *= chanceOfChoice(position, move);
      if (likelihood < floor) return 0;
    }
    position.apply(move);
  }
  return likelihood;
}

/** Plays the view's actions on the present order. False when the hand ends on the way. */
export function replay(position: Position): bool {
  redeal(position);
  for (let index = 0; index < View.actions && !position.isOver; index++) {
    position.apply(actionAt(index));
  }
  return !position.isOver;
}
