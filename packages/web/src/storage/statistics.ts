import { LEVELS } from '@boneyard/ai-wasm';
import { conformRecord, scoresOf, TABLE_IDS } from '@boneyard/engine';
import { createAtom } from '@xstate/store';
import * as v from 'valibot';
import { levelAt, recordOfGame, youWon, type Game } from '../machine/game.ts';
import { Slot } from './slot.ts';

/** Every result is kept. Only this many keep their record too, to stay inside the browser's quota. */
export const RECORDS_KEPT = 300;

export const resultSchema = v.object({
  id: v.string(),
  endedAt: v.pipe(v.string(), v.isoTimestamp()),
  table: v.picklist(TABLE_IDS),
  level: v.picklist(LEVELS),
  won: v.boolean(),
  scores: v.array(v.number()),
  assisted: v.boolean(),
  daily: v.optional(v.string()),
  /** Missing until the coach has worked it out, and null when every play was forced. */
  accuracy: v.nullish(v.number()),
  record: v.optional(v.pipe(v.unknown(), v.transform(conformRecord))),
});

export type Result = Readonly<v.InferOutput<typeof resultSchema>>;

export const statisticsSlot = new Slot<readonly Result[]>('statistics', {
  version: 1,
  parse: (data) => v.parse(v.object({ results: v.array(resultSchema) }), data).results,
  format: (results) => ({ results }),
});

/** Finished matches, oldest first. */
export const results = createAtom<readonly Result[]>([]);

export function refreshResults(): void {
  results.set(statisticsSlot.read() ?? []);
}

/** Starts from what is stored now, which another tab may have added to. */
export function changeResults(change: (stored: readonly Result[]) => readonly Result[]): void {
  const changed = change(statisticsSlot.read() ?? []);
  statisticsSlot.write(changed);
  results.set(changed);
}

/** A result that is there already is left as it is, so no match is counted twice. */
export function addResults(added: readonly Result[]): void {
  changeResults((stored) => {
    const all = [...new Map([...added, ...stored].map((result) => [result.id, result])).values()];
    return all
      .toSorted((a, b) => Date.parse(a.endedAt) - Date.parse(b.endedAt))
      .map((result, index) =>
        index < all.length - RECORDS_KEPT ? { ...result, record: undefined } : result,
      );
  });
}

export function resultOf(game: Game): Result {
  return {
    id: game.id,
    endedAt: new Date().toISOString(),
    table: game.match.table.id,
    level: levelAt(game, 1),
    won: youWon(game),
    scores: [...scoresOf(game.match)],
    assisted: game.assisted,
    daily: game.daily,
    record: recordOfGame(game),
  };
}

/** Assisted matches and daily deals neither lengthen a streak nor end it. */
export function streaksOf(all: readonly Result[]): { current: number; best: number } {
  let current = 0;
  let best = 0;
  for (const { won } of all.filter((result) => !result.assisted && result.daily === undefined)) {
    current = won ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}
