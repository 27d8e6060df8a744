// A mistake to be tried again, and when it comes back.

import type { Slip } from '@boneyard/ai-wasm';
import {
  hash,
  houseSchema,
  parseView,
  playerSchema,
  TABLE_IDS,
  tableOf,
  type Player,
  type View,
} from '@boneyard/engine';
import * as v from 'valibot';
import { collection } from '../../../services/storage/index.ts';

export const puzzleSchema = v.object({
  view: v.looseObject({ table: v.picklist(TABLE_IDS), rules: houseSchema }),
  /** Empty for a puzzle that comes with the game. */
  players: v.array(playerSchema),
  /** What was played in the match. */
  played: v.string(),
  /** From when it is offered, in milliseconds. */
  due: v.number(),
  misses: v.number(),
  /** When it was last answered, and whether that answer was right at the first try. */
  last: v.optional(v.object({ time: v.number(), wasRight: v.boolean() })),
  isSolved: v.boolean(),
});

type Stored = v.InferOutput<typeof puzzleSchema>;
export type Puzzle = Omit<Stored, 'view'> & { readonly view: View };

/** By `keyOf` each. A solved one stays, so that it is not added again. */
export const puzzles = collection(
  'puzzles',
  puzzleSchema as unknown as v.GenericSchema<unknown, Puzzle>,
);

/** The days before a puzzle comes back, after each miss. */
const WAITS = [1, 3, 7, 14];

export function keyOf({ view }: Pick<Puzzle, 'view'>): string {
  return hash([view.table, view.scores, view.seat, view.tiles, view.actions].join(':')).slice(
    0,
    16,
  );
}

export function puzzleOf(
  slip: Pick<Slip, 'view' | 'played'>,
  players: readonly Player[],
  due: number,
): Puzzle {
  return {
    view: { ...slip.view, rules: tableOf(slip.view).house },
    players: players.map(({ name, bot }) => ({ name, ...(bot && { bot }) })),
    played: slip.played,
    due,
    misses: 0,
    isSolved: false,
  };
}

/** Whether its position can be set up. An imported one may be damaged. */
export function isSound({ view, players, played }: Puzzle): boolean {
  try {
    return (
      parseView(view).legal.includes(played) && [0, tableOf(view).seats].includes(players.length)
    );
  } catch {
    return false;
  }
}

/** The start of a day, some days after the one that holds `time`. */
export function dayAfter(time: number, days: number): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
}

/** Before it is due again, an answer is from memory and moves nothing. */
export function answered(puzzle: Puzzle, wasRight: boolean, time: number): Puzzle {
  const { due, misses, isSolved } = puzzle;
  const last = { time, wasRight };
  if (isSolved || time < due) return { ...puzzle, last };
  if (wasRight) return { ...puzzle, last, isSolved: true };
  return {
    ...puzzle,
    last,
    misses: misses + 1,
    due: dayAfter(time, WAITS[misses] ?? WAITS.at(-1)!),
  };
}

export function keepAnswer(puzzle: Puzzle, wasRight: boolean): Promise<void> {
  return puzzles.update(keyOf(puzzle), (stored) =>
    answered(stored ?? puzzle, wasRight, Date.now()),
  );
}
