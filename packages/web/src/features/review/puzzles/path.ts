// The puzzles that come with the game, and the order in which they are met among the player's own.

import type { Theme } from '@boneyard/ai-wasm';
import { PUZZLES } from '@boneyard/ai-wasm/puzzles';
import { isSound, keyOf, puzzleOf, type Puzzle } from './puzzle.ts';

export interface PackPuzzle extends Puzzle {
  readonly theme: Theme;
  /** From 1 to 3. */
  readonly difficulty: number;
}

type Stored = ReadonlyMap<string, Puzzle>;

/** By key, the easiest first. */
export const PACK: ReadonlyMap<string, PackPuzzle> = new Map(
  PUZZLES.toSorted((a, b) => a.difficulty - b.difficulty).map(({ theme, difficulty, ...slip }) => [
    keyOf(slip),
    { ...puzzleOf(slip, [], 0), theme, difficulty },
  ]),
);

/** Of each so many puzzles, one is a mistake that has come back, if any has. */
const RETURNS_EVERY = 3;

export function packIn(theme: Theme | undefined): [string, PackPuzzle][] {
  return [...PACK].filter(([, puzzle]) => !theme || puzzle.theme === theme);
}

export function progressIn(stored: Stored, theme?: Theme): { solved: number; total: number } {
  const all = packIn(theme);
  return { solved: all.filter(([key]) => stored.get(key)?.isSolved).length, total: all.length };
}

/** The player's own mistakes and the missed puzzles of this theme that are due, the most missed first. */
function returning(stored: Stored, theme: Theme | undefined, now: number): Puzzle | undefined {
  return [...stored]
    .filter(
      ([key, { isSolved, due }]) =>
        !isSolved && due <= now && (!theme || (PACK.get(key)?.theme ?? theme) === theme),
    )
    .map(([, puzzle]) => puzzle)
    .toSorted((a, b) => b.misses - a.misses || b.due - a.due)
    .find(isSound);
}

/** `count` is how many the player has just answered. Without a theme, the themes take turns. */
export function nextPuzzle(
  stored: Stored,
  theme: Theme | undefined,
  count: number,
  now: number,
): Puzzle | undefined {
  const unseen = packIn(theme)
    .filter(([key]) => !stored.has(key))
    .map(([, puzzle]) => puzzle);
  const easiest = unseen.filter(({ difficulty }) => difficulty === unseen[0]!.difficulty);
  const themes = [...new Set(easiest.map((puzzle) => puzzle.theme))];
  const fresh = easiest.find((puzzle) => puzzle.theme === themes[stored.size % themes.length]);
  const back = returning(stored, theme, now);
  return count % RETURNS_EVERY === 0 ? (back ?? fresh) : (fresh ?? back);
}
