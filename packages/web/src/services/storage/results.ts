// Finished matches. A result and its record are entries of their own, under the match's id.

import { conformRecord, type MatchRecord } from '@boneyard/engine';
import { useCallback } from 'react';
import * as v from 'valibot';
import { today } from './calendar.ts';
import { change, read } from './access.ts';
import { valueOf, type Entries } from './entries.ts';
import { resultSchema, type Result } from './result.ts';
import { useStored } from './use-stored.ts';

const RESULTS = ['results'] as const;

export const storedRecordSchema = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return conformRecord(dataset.value);
    } catch (error) {
      addIssue({ message: (error as Error).message });
      return NEVER;
    }
  }),
);

/** The newest results, newest first. It reads no others. */
export function getResults(limit: number): Promise<Result[]> {
  return read(RESULTS, async ({ transaction }) => {
    const found: Result[] = [];
    let cursor = await transaction?.objectStore('results').index('time').openCursor(null, 'prev');
    while (cursor && found.length < limit) {
      const result = valueOf(cursor.value, resultSchema);
      if (result) found.push(result);
      cursor = await cursor.continue();
    }
    return found;
  });
}

export function useResults(limit: number): readonly Result[] | undefined {
  return useStored(
    RESULTS,
    useCallback(() => getResults(limit), [limit]),
  );
}

/** The results of one date's daily deal, oldest first. */
export async function dailyResultsIn({ transaction }: Entries, date: string): Promise<Result[]> {
  const stored = (await transaction?.objectStore('results').index('daily').getAll(date)) ?? [];
  return stored
    .flatMap((entry) => valueOf(entry, resultSchema) ?? [])
    .toSorted((a, b) => a.time - b.time);
}

export function useDailyResults(date: string): readonly Result[] | undefined {
  return useStored(
    RESULTS,
    useCallback(() => read(RESULTS, (entries) => dailyResultsIn(entries, date)), [date]),
  );
}

export function useIsDailyDone(): boolean {
  return useDailyResults(today())?.some(({ early }) => !early) ?? false;
}

/** Release 1.0.0 kept only its newest 300 records, so an older result has none. */
export function getRecord(id: string): Promise<MatchRecord | undefined> {
  return read(['records'], (entries) => entries.get('records', id, storedRecordSchema));
}

export function setAccuracy(id: string, accuracy: number | null): Promise<void> {
  return change(RESULTS, async (entries) => {
    const result = await entries.get('results', id, resultSchema);
    if (result && result.accuracy !== accuracy) entries.put('results', id, { ...result, accuracy });
  });
}
