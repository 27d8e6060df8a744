// Matches in play. One that is over stays here until its result is written, and is then kept a
// while longer as an ending, for any other tab that is showing it.

import {
  project,
  restoreMatch,
  savedMatchSchema,
  saveMatch,
  type DealtMatch,
} from '@boneyard/dealer';
import { hash } from '@boneyard/engine';
import * as v from 'valibot';
import type { Entries } from './entries.ts';
import { opposingLevelOf } from '../opposing-level.ts';
import { storedRecordSchema } from './results.ts';
import { reportDamage, reportTrouble } from './troubles.ts';
import { reconcileWith } from './unsaved.ts';
import { anotherVersionOf, continues, historyOf, type ActionHistory } from './versions.ts';
import { storedMatchSchema, type StoredMatch, type Summary } from './waiting.ts';

export const MATCH_STORES = ['matches', 'endings', 'aside'] as const;

export interface KeptMatch extends Pick<StoredMatch, 'touchedAt' | 'early'> {
  readonly match: DealtMatch;
}

interface Progress {
  readonly history: ActionHistory;
  readonly assisted?: boolean;
}

/** Where this tab's version of a match went, when another tab's had taken its id. */
export const movedMatches = new Map<string, string>();

const texts = new WeakMap<DealtMatch, string>();
/** The last match read or written. Playing it all again is too slow for every tap. */
let latest: DealtMatch | undefined;

function remember(match: DealtMatch, text: string): DealtMatch {
  texts.set(match, text);
  return (latest = match);
}

/** A match as it was stored, for telling whether it has changed. */
export function textOf(match: DealtMatch): string {
  return texts.get(match) ?? JSON.stringify(saveMatch(match));
}

function restore(saved: unknown): DealtMatch {
  const text = JSON.stringify(saved);
  if (latest && textOf(latest) === text) return latest;
  return remember(restoreMatch(v.parse(savedMatchSchema, saved)), text);
}

function summaryOf(match: DealtMatch): Summary {
  const projection = project(match, undefined);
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

export function putMatch(
  entries: Entries,
  id: string,
  { match, ...rest }: KeptMatch,
  store: 'matches' | 'endings' = 'matches',
): void {
  const saved = saveMatch(match);
  remember(match, JSON.stringify(saved));
  entries.put(store, id, { ...rest, saved, summary: summaryOf(match) } satisfies StoredMatch);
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
  return undefined;
}

/** As `getMatch`, but a database that cannot be read does not pass for a match that is gone. */
export async function getMatchOrFail(entries: Entries, id: string): Promise<KeptMatch | undefined> {
  const kept = await getMatch(entries, id);
  if (!kept && !entries.transaction) throw new Error('the database cannot be read');
  return kept;
}

export function progressOf(match: DealtMatch): Progress {
  const { record, seal, cut, hand, assisted, result } = project(match, undefined);
  const earlier = historyOf({ ...record, hands: record.hands.slice(0, hand.number - 1) }).slice(2);
  const current = ['deal', ...hand.steps.map(({ action }) => action)];
  const end = result?.kind === 'givenUp' ? ['given up'] : [];
  return { history: [seal, cut, ...earlier, ...current, ...end], assisted };
}

/** Whether `whole` holds all of `part`. An assisted match may be shorter because a play was taken back. */
export function covers(whole: Progress, part: Progress): boolean {
  if (!continues(whole.history, part.history)) return false;
  return !part.assisted || (!!whole.assisted && whole.history.length === part.history.length);
}

/**
 * Keeps a match that was played apart from the one stored as `id`. If either holds all of the
 * other, that one stays; otherwise both do. Returns the id that now holds it.
 */
export async function keepVersion(entries: Entries, id: string, kept: KeptMatch): Promise<string> {
  const stored = await getMatch(entries, id);
  const record = stored ? undefined : await entries.get('records', id, storedRecordSchema);
  const theirs = stored
    ? progressOf(stored.match)
    : record && { history: historyOf(record), assisted: record.assisted };
  const ours = progressOf(kept.match);
  if (theirs && covers(theirs, ours)) return id;
  const isFree = !theirs || (stored && !summaryOf(stored.match).isOver && covers(ours, theirs));
  if (!isFree) entries.afterCommit.push(() => reportTrouble('twoVersions'));
  const place = isFree ? id : anotherVersionOf(id);
  putMatch(entries, place, kept);
  return place;
}

reconcileWith('matches', [...MATCH_STORES, 'records'], async (entries, id, value) => {
  const { saved, touchedAt, early } = v.parse(storedMatchSchema, value);
  const place = await keepVersion(entries, id, { match: restore(saved), touchedAt, early });
  if (place !== id) entries.afterCommit.push(() => movedMatches.set(id, place));
});
