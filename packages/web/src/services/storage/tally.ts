// The totals of all results. They are derived, and kept only so that the statistics open without
// reading every result: they change in the results' transaction, and can be counted again.

import { traitsOf } from '@boneyard/dealer';
import { formatHouse, houseSchema, TABLE_IDS } from '@boneyard/engine';
import * as v from 'valibot';
import type { Entries } from './entries.ts';
import { isCounted, resultSchema, type Result } from './result.ts';
import { useLive } from './transact.ts';

const gameSchema = v.object({
  table: v.picklist(TABLE_IDS),
  house: houseSchema,
  /** By the opponents' level, or 'people'. */
  against: v.record(v.string(), v.object({ played: v.number(), won: v.number() })),
});

const tallySchema = v.object({
  /** Every result that can be read, and those of them that count. */
  results: v.number(),
  counted: v.number(),
  streak: v.number(),
  bestStreak: v.number(),
  /** The time of the newest result. */
  time: v.number(),
  /** Each table with each set of house rules, the last played last. */
  games: v.array(gameSchema),
});

export type Tally = v.InferOutput<typeof tallySchema>;
export type GameTally = v.InferOutput<typeof gameSchema>;

const EMPTY: Tally = { results: 0, counted: 0, streak: 0, bestStreak: 0, time: 0, games: [] };

export function gameKeyOf({ table, house }: Pick<Result, 'table' | 'house'>): string {
  return `${table} ${formatHouse(house).flat().join(' ')}`;
}

/** Any loss ends a streak, and only an unassisted win adds to it. */
function streakAfter(streak: number, { mode, outcome, assisted }: Result): number {
  if (!traitsOf({ kind: mode }).hasStreak || outcome === 'undecided') return streak;
  return outcome === 'won' ? streak + Number(!assisted) : 0;
}

function withResults(before: Tally, results: readonly Result[]): Tally {
  const tally = structuredClone(before);
  const games = new Map(tally.games.map((game) => [gameKeyOf(game), game]));
  for (const result of results.toSorted((a, b) => a.time - b.time)) {
    tally.results++;
    tally.time = result.time;
    if (!isCounted(result)) continue;
    tally.counted++;
    tally.streak = streakAfter(tally.streak, result);
    tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
    if (result.seat === undefined) continue;
    const key = gameKeyOf(result);
    const game = games.get(key) ?? { table: result.table, house: result.house, against: {} };
    const wins = (game.against[result.level ?? 'people'] ??= { played: 0, won: 0 });
    wins.played++;
    wins.won += Number(result.outcome === 'won');
    games.delete(key);
    games.set(key, game);
  }
  return { ...tally, games: [...games.values()] };
}

/** Counts results that have just been put. A streak depends on their order. */
export async function addToTally(entries: Entries, added: readonly Result[]): Promise<Tally> {
  const before = await entries.get('tally', 'all', tallySchema);
  if (before && added.length === 0) return before;
  const tally =
    before && added.every(({ time }) => time > before.time)
      ? withResults(before, added)
      : withResults(EMPTY, [...(await entries.all('results', resultSchema)).values()]);
  if (tally.results > 0) entries.put('tally', 'all', tally);
  return tally;
}

export function useTally(): Tally | undefined {
  return useLive('tally', ['tally'], (entries) => addToTally(entries, []));
}
