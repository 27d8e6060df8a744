// Ways of choosing a play. All but `Strong` give each trait a weight, and add them up.

import { Position } from '../position';
import { ownWeightsOf } from './own-weights';
import { dot, readPlays, traitsAt } from './traits';
import { CUSTOMS, GREEDY, TIPS } from './weights';

export const enum Habit {
  /** The tile with the most pips. */
  Greedy,
  /** The sum of the beginners' tips, to the letter. */
  Tips,
  /** The customs of partners, and a little care for one's own hand. */
  Customs,
  /** The weights that the seat has shown. The two differ only in how a lapse is judged. */
  LooselyOwn,
  FirmlyOwn,
  /** The net's choice. */
  Strong,
}
export const HABITS = 6;

/** What a habit other than `Strong` thinks of a play that `readPlays` has read, in points. */
export function meritOf(habit: Habit, seat: i32, index: i32): f64 {
  let weights = ownWeightsOf(seat);
  if (habit == Habit.Greedy) weights = GREEDY;
  if (habit == Habit.Tips) weights = TIPS;
  if (habit == Habit.Customs) weights = CUSTOMS;
  return dot(weights, traitsAt(index));
}

/** The index of that habit's choice among the first `count` of `PLAYS`. */
export function favouriteOf(habit: Habit, position: Position, count: i32): i32 {
  readPlays(position, count);
  let best = 0;
  let bestMerit = -Infinity;
  for (let index = 0; index < count; index++) {
    const merit = meritOf(habit, position.turn, index);
    best = select(index, best, merit > bestMerit);
    bestMerit = max(merit, bestMerit);
  }
  return best;
}
