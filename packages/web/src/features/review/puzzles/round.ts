import { dayAfter, isSound, keyOf, type Puzzle } from './puzzle.ts';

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

/** Those that have come back go first, and then the newest. */
function dueAt(all: readonly Puzzle[], now: number): Puzzle[] {
  return all
    .filter(({ isSolved, due }) => !isSolved && due <= now)
    .toSorted((a, b) => b.misses - a.misses || b.due - a.due);
}

/**
 * Today's answers are taken five at a time, and the last five are made up from those that are due.
 * So a round is found again after a reload, and a finished one stays so until `wantsMore`.
 */
export function roundAt(all: readonly Puzzle[], now: number, wantsMore: boolean): Round {
  const today = all
    .filter(({ last }) => last && last.time >= dayAfter(now, 0))
    .toSorted((a, b) => a.last!.time - b.last!.time);
  const start = wantsMore ? 0 : today.length % ROUND || Math.min(today.length, ROUND);
  const round = today.slice(today.length - start);
  for (const puzzle of dueAt(all, now)) {
    if (round.length === ROUND) break;
    if (isSound(puzzle)) round.push(puzzle);
  }
  return { puzzles: round, start };
}
