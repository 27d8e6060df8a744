// The totals of all results. They are derived, and kept only so that the statistics open without
// reading every result: they change in the results' transaction, and can be counted again.

import { formatHouse, houseSchema, TABLE_IDS } from '@boneyard/engine';
import * as v from 'valibot';
import { transact } from './database.ts';
import { changeOrFail, read } from './access.ts';
import { valueOf, type Entries } from './entries.ts';
import { isCounted, isInStreak, resultSchema, type Result } from './result.ts';
import { useStored } from './use-stored.ts';

export const TALLY = 'all';
/** Few enough to check between two frames. */
const PAGE = 250;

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

function withResults(before: Tally, results: readonly Result[]): Tally {
  const tally = structuredClone(before);
  const games = new Map(tally.games.map((game) => [gameKeyOf(game), game]));
  for (const result of results.toSorted((a, b) => a.time - b.time)) {
    const isWon = result.outcome === 'won';
    tally.results++;
    tally.time = result.time;
    if (!isCounted(result)) continue;
    tally.counted++;
    if (isInStreak(result)) tally.streak = isWon ? tally.streak + 1 : 0;
    tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
    if (result.seat === undefined) continue;
    const key = gameKeyOf(result);
    const game = games.get(key) ?? { table: result.table, house: result.house, against: {} };
    const wins = (game.against[result.level ?? 'people'] ??= { played: 0, won: 0 });
    wins.played++;
    wins.won += Number(isWon);
    games.delete(key);
    games.set(key, game);
  }
  return { ...tally, games: [...games.values()] };
}

async function countAll(entries: Entries): Promise<Tally> {
  return withResults(EMPTY, [...(await entries.all('results', resultSchema)).values()]);
}

/** Counts results that have just been put. A streak depends on their order. */
export async function addToTally(entries: Entries, added: readonly Result[]): Promise<void> {
  const before = await entries.get('tally', TALLY, tallySchema);
  if (before && added.length === 0) return;
  const areNewest = before && added.every(({ time }) => time > before.time);
  entries.put('tally', TALLY, areNewest ? withResults(before, added) : await countAll(entries));
}

export function getTally(): Promise<Tally> {
  return read(
    ['tally', 'results'],
    async (entries) => (await entries.get('tally', TALLY, tallySchema)) ?? countAll(entries),
  );
}

const STORES = ['tally'] as const;

export function useTally(): Tally | undefined {
  return useStored(STORES, getTally);
}

async function countReadable(): Promise<number> {
  let count = 0;
  for (let range: IDBKeyRange | undefined; ;) {
    const [keys, page] = await transact(['results'], 'readonly', (transaction) => {
      const store = transaction.objectStore('results');
      return Promise.all([store.getAllKeys(range, PAGE), store.getAll(range, PAGE)]);
    });
    count += page.filter((entry) => valueOf(entry, resultSchema)).length;
    if (page.length < PAGE) return count;
    range = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
}

/** Reads every result, a page at a time, and counts again if one has been damaged. */
export async function checkTally(): Promise<void> {
  try {
    if ((await countReadable()) === (await getTally()).results) return;
    await changeOrFail(['tally', 'results'], async (entries) =>
      entries.put('tally', TALLY, await countAll(entries)),
    );
  } catch {
    // Nothing is lost: the totals are checked again when the statistics next open.
  }
}
