// Matches in play. One that ends becomes a result in the same transaction, and is kept a while
// longer as an ending, for a reload and for any other tab that is showing it.

import {
  project,
  restoreMatch,
  savedMatchSchema,
  saveMatch,
  traitsOf,
  type DealtMatch,
  type Projection,
} from '@boneyard/dealer';
import { hash } from '@boneyard/engine';
import * as v from 'valibot';
import { opposingLevelOf } from '../opposing-level.ts';
import type { Entries } from './entries.ts';
import { addResults, resultOf } from './settle.ts';
import { transact } from './transact.ts';
import { reportDamage } from './troubles.ts';
import { storedMatchSchema, summariesIn, type StoredMatch, type Summary } from './waiting.ts';

const ENDINGS_KEPT = 20;

export interface KeptMatch extends Pick<StoredMatch, 'touchedAt' | 'early'> {
  readonly match: DealtMatch;
}

/** The last match read or written. Playing it all again is too slow for every tap. */
let latest: { readonly text: string; readonly match: DealtMatch } | undefined;

function restore(saved: unknown): DealtMatch {
  const text = JSON.stringify(saved);
  if (latest?.text !== text)
    latest = { text, match: restoreMatch(v.parse(savedMatchSchema, saved)) };
  return latest!.match;
}

function summaryOf(projection: Projection): Summary {
  const { mode, table, house = {}, target, seats, hand, seal, result } = projection;
  return {
    mode,
    table,
    house,
    target,
    level: opposingLevelOf(projection),
    names: seats.filter(({ computer }) => !computer).map(({ name }) => name),
    scores: [...hand.scores],
    hand: hand.number,
    seal,
    isOver: result !== undefined,
  };
}

export async function putMatch(entries: Entries, id: string, kept: KeptMatch): Promise<void> {
  const { match, touchedAt, early } = kept;
  const saved = saveMatch(match);
  latest = { text: JSON.stringify(saved), match };
  const projection = {
    ...project(match, traitsOf(match.terms.mode).sharesDevice ? undefined : 0),
    id,
  };
  const stored: StoredMatch = { saved, summary: summaryOf(projection), touchedAt, early };
  if (!projection.result) return entries.put('matches', id, stored);
  const endings = [...(await entries.all('endings', storedMatchSchema))];
  endings.sort(([, a], [, b]) => b.touchedAt - a.touchedAt);
  for (const [old] of endings.slice(ENDINGS_KEPT - 1)) entries.remove('endings', old);
  entries.put('endings', id, stored);
  const result = { ...resultOf(projection, touchedAt), ...(early && { early }) };
  await addResults(entries, [{ result, record: projection.record }]);
}

/** Keeps text that cannot be read, for the export. The same text is kept once. */
export function setAside(entries: Entries, key: string, text: string): void {
  entries.put('aside', hash(text), { key, text });
}

/** A match in play, or its ending. One that cannot be played again is set aside. */
export async function getMatch(entries: Entries, id: string): Promise<KeptMatch | undefined> {
  for (const store of ['matches', 'endings'] as const) {
    const stored = await entries.get(store, id, storedMatchSchema);
    if (!stored) continue;
    try {
      return { match: restore(stored.saved), touchedAt: stored.touchedAt, early: stored.early };
    } catch {
      const text = JSON.stringify(stored);
      setAside(entries, `${store}.${id}`, text);
      entries.remove(store, id);
      reportDamage(text);
    }
  }
  // A database that cannot be read must not pass for a match that is gone.
  if (!entries.transaction) throw new Error('the database cannot be read');
  return undefined;
}

/** Gives its result to each match that was stored as over. */
export function settleFinished(): Promise<void> {
  return transact(async (entries) => {
    for (const { id, isOver } of await summariesIn(entries)) {
      const kept = isOver && (await getMatch(entries, id));
      if (kept) await putMatch(entries, id, kept);
    }
  });
}
