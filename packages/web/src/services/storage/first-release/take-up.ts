// Copies release 1.0.0's data into the database. The store `takenUp` notes what has been copied,
// so that nothing is copied twice, and nothing comes back after the player has erased it.

import { project } from '@boneyard/dealer';
import { hash } from '@boneyard/engine';
import * as v from 'valibot';
import { addResults, RESULT_STORES, type PastMatch } from '../add-results.ts';
import { today } from '../calendar.ts';
import { checksumOf } from '../checksum.ts';
import { changeOrFail, type Entries } from '../entries.ts';
import {
  covers,
  getMatch,
  keepVersion,
  MATCH_STORES,
  progressOf,
  putMatch,
  setAside,
  type KeptMatch,
} from '../matches.ts';
import { isNew } from '../marks.ts';
import { DEFAULT_SETTINGS, readSettings, writeSettings, type Settings } from '../settings.ts';
import { reportDamage, reportTrouble } from '../troubles.ts';
import { firstReleaseData } from './keys.ts';
import { dealtFrom, savedSchema, type FirstReleaseMatch } from './saved-match.ts';
import { isSetAside, readSlot, slotNameOf } from './slots.ts';

const SLOT_NAMES = ['settings', 'statistics', 'match', 'daily', 'last-played'];

/** Ties a match of release 1.0.0 to its copy. */
const linkSchema = v.object({
  /** The match as it was last taken up, without its hands. */
  source: v.omit(savedSchema, ['hands']),
  /** The id of the copy. */
  id: v.string(),
  /** The copy's revision as it was written, which shows whether it has been played since. */
  written: v.number(),
});

type Link = v.InferOutput<typeof linkSchema>;

async function takeUnreadable(
  entries: Entries,
  key: string,
  text: string,
  trouble: 'damaged' | 'newer',
): Promise<void> {
  if (!(await isNew(entries, `text ${hash(text)}`))) return;
  setAside(entries, key, text);
  if (trouble === 'newer') reportTrouble(trouble);
  else reportDamage(text);
}

/** It wrote all its settings at once, so only those that differ from the last time were chosen. */
async function takeSettings(entries: Entries, found: Partial<Settings>): Promise<void> {
  const last = await entries.get('takenUp', 'settings', v.record(v.string(), v.unknown()));
  const before: Record<string, unknown> = { ...DEFAULT_SETTINGS, ...last };
  const changes = Object.fromEntries(
    Object.entries(found).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
    ),
  );
  // It knows no house rules, and those of another table may not hold at this one.
  writeSettings(entries, 'table' in changes ? { house: {}, ...changes } : changes);
  entries.put('takenUp', 'settings', { ...last, ...found });
}

/** Settings that were set aside are older than any others, so they only fill gaps. */
async function takeOldSettings(entries: Entries, found: Partial<Settings>): Promise<void> {
  const stored = await readSettings(entries);
  const gaps = Object.entries(found).filter(([name]) => !(name in stored));
  writeSettings(entries, Object.fromEntries(gaps));
}

function isUntouched(link: Link, copy: KeptMatch | undefined): boolean {
  return !!copy && copy.match.revision === link.written && !project(copy.match, 0).result;
}

async function takeMatch(
  entries: Entries,
  { saved, match }: FirstReleaseMatch,
  touchedAt: number,
): Promise<void> {
  const { hands: _, ...source } = saved;
  const found = await entries.get('takenUp', `match ${saved.id}`, linkSchema);
  const link = found?.source.secret === saved.secret ? found : undefined;
  if (link && saved.revision <= link.source.revision) return;
  // It keeps a finished match for a moment beside its result.
  if (await entries.raw('takenUp', `result ${saved.id}`)) return;
  const copy = link && (await getMatch(entries, link.id));
  const early = copy ? copy.early : saved.daily !== undefined && saved.daily > today();
  const kept = { match, touchedAt, early };
  let id = link?.id ?? saved.id;
  if (link && isUntouched(link, copy)) putMatch(entries, id, kept);
  else id = await keepVersion(entries, id, kept);
  entries.put('takenUp', `match ${saved.id}`, { source, id, written: match.revision });
  if (project(match, 0).result) entries.put('takenUp', `result ${saved.id}`, true);
}

/** Ends the copy of a match that was finished over there, unless it has gone its own way. */
async function endCopy(entries: Entries, { result, record }: PastMatch): Promise<void> {
  const link = await entries.get('takenUp', `match ${result.id}`, linkSchema);
  const copy = link && (await getMatch(entries, link.id));
  if (!link || !copy || !record || project(copy.match, 0).result) return;
  let match;
  try {
    match = dealtFrom({
      ...link.source,
      players: record.players,
      assisted: result.assisted,
      givenUp: result.outcome === 'givenUp',
      hands: record.hands.map(({ actions }) => actions),
    });
  } catch {
    // The result is of other deals, so the copy stays.
    return;
  }
  if (!isUntouched(link, copy) && !covers(progressOf(match), progressOf(copy.match))) {
    return reportTrouble('twoVersions');
  }
  entries.remove('matches', link.id);
  putMatch(entries, link.id, { match, touchedAt: Date.now() }, 'endings');
}

async function takeResults(entries: Entries, found: readonly PastMatch[]): Promise<void> {
  const marks = await entries.allRaw('takenUp');
  const fresh = found.filter(({ result }) => !marks.has(`result ${result.id}`));
  for (const past of fresh) {
    entries.put('takenUp', `result ${past.result.id}`, true);
    if (marks.has(`match ${past.result.id}`)) await endCopy(entries, past);
  }
  await addResults(entries, fresh);
}

async function takeUpIn(entries: Entries): Promise<void> {
  // Read inside the transaction, so that two tabs cannot take up an older state after a newer.
  const data = firstReleaseData();
  const slots = data
    .filter(([key]) => isSetAside(key) || SLOT_NAMES.includes(slotNameOf(key) ?? ''))
    .map(([key, text]) => ({ key, text, slot: readSlot(key, text) }));
  const results = slots.flatMap(({ slot }) => (slot.kind === 'results' ? slot.matches : []));
  await takeResults(entries, results);
  const isLastPlayed = (id: string): boolean =>
    slots.some(({ slot }) => slot.kind === 'lastPlayed' && slot.id === id);
  const now = Date.now();
  for (const { key, text, slot } of slots) {
    if (slot.kind === 'damaged' || slot.kind === 'newer') {
      await takeUnreadable(entries, key, text, slot.kind);
    } else if (slot.kind === 'results') {
      for (const each of slot.damaged) await takeUnreadable(entries, key, each.text, 'damaged');
    } else if (slot.kind === 'match') {
      // A visit opens on the match last played, or else on the one that is not a daily deal.
      await takeMatch(
        entries,
        slot,
        now - (isLastPlayed(slot.saved.id) ? 0 : slot.saved.daily ? 2 : 1),
      );
    } else if (slot.kind === 'settings' && !isSetAside(key)) {
      await takeSettings(entries, slot.settings);
    } else if (slot.kind === 'settings' && (await isNew(entries, `text ${hash(text)}`))) {
      await takeOldSettings(entries, slot.settings);
    }
  }
  entries.put('takenUp', 'checksum', checksumOf(String(data)));
}

export function takeUp(): Promise<void> {
  return changeOrFail(['takenUp', 'settings', ...MATCH_STORES, ...RESULT_STORES], takeUpIn);
}
