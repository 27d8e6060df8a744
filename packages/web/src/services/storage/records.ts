// The records of finished matches. Reading one takes the rules, which the menu does without.

import { conformRecord, type MatchRecord } from '@boneyard/engine';
import * as v from 'valibot';
import type { Entries } from './entries.ts';
import { transact } from './transact.ts';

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

/** Release 1.0.0 kept only its newest 300 records, so an older result has none. */
export function recordIn(entries: Entries, id: string): Promise<MatchRecord | undefined> {
  return entries.get('records', id, storedRecordSchema);
}

export function getRecord(id: string): Promise<MatchRecord | undefined> {
  return transact((entries) => recordIn(entries, id));
}
