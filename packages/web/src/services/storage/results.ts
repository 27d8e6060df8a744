// Finished matches. A result and its record are entries of their own, under the match's id.

import { useToday } from './calendar.ts';
import type { Entries, Entry } from './entries.ts';
import { isCounted, resultSchema, type Result } from './result.ts';
import { transact, useLive } from './transact.ts';

/** The newest results, or those of one date's daily deal, newest first. It reads no others. */
export async function resultsIn(entries: Entries, limit: number, date?: string): Promise<Result[]> {
  const index = entries.transaction?.objectStore('results').index(date ? 'daily' : 'time');
  const found: [string, Entry][] = [];
  let cursor = await index?.openCursor(date, 'prev');
  while (cursor && found.length < limit) {
    const key = String(cursor.primaryKey);
    if (entries.parse('results', key, cursor.value, resultSchema)) found.push([key, cursor.value]);
    cursor = await cursor.continue();
  }
  return Array.from(await entries.raw('results', found), ([, { value }]) => value as Result)
    .filter(({ daily }) => !date || daily === date)
    .sort((a, b) => b.time - a.time)
    .slice(0, limit);
}

export function getResults(limit: number): Promise<Result[]> {
  return transact((entries) => resultsIn(entries, limit));
}

export function useResults(limit: number): readonly Result[] | undefined {
  return useLive(`results ${limit}`, ['results'], (entries) => resultsIn(entries, limit));
}

/** Oldest first. */
export async function dailyResultsIn(entries: Entries, date: string): Promise<Result[]> {
  return (await resultsIn(entries, Infinity, date)).reverse();
}

export function useDailyResults(date: string): readonly Result[] | undefined {
  return useLive(`daily ${date}`, ['results'], (entries) => dailyResultsIn(entries, date));
}

export function useIsDailyDone(): boolean {
  return useDailyResults(useToday())?.some(isCounted) ?? false;
}

export function setAccuracy(id: string, accuracy: number | null): Promise<void> {
  return transact(async (entries) => {
    const result = await entries.get('results', id, resultSchema);
    if (result && result.accuracy !== accuracy) entries.put('results', id, { ...result, accuracy });
  });
}
