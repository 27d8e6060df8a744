import { keyOf, type Puzzle } from './puzzle.ts';

export const ROUND = 5;

export interface Round {
  readonly puzzles: readonly Puzzle[];
  /** How many of them have been answered. */
  readonly start: number;
}

/** Not the same as those just missed: an answer after Start again is from memory, and moves nothing. */
export function comingBack(round: readonly Puzzle[], stored?: ReadonlyMap<string, Puzzle>): number {
  return round.filter((puzzle) => stored?.get(keyOf(puzzle))?.isSolved === false).length;
}
