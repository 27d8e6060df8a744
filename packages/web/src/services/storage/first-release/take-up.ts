// Copies release 1.0.0's data into the database. Each thing is marked, so that it is copied once
// and does not come back after Erase.

import { hash } from '@boneyard/engine';
import * as v from 'valibot';
import { isEarly } from '../calendar.ts';
import type { Entries } from '../entries.ts';
import { getMatch, putMatch, setAside } from '../matches.ts';
import { salvageResults } from '../past-match.ts';
import { readSettings, usableSettings, writeSettings } from '../settings.ts';
import { addResults } from '../settle.ts';
import { transact } from '../transact.ts';
import { checksumOf, report, reportDamage } from '../troubles.ts';
import { firstReleaseData, isSetAside, slotNameOf } from './keys.ts';
import { dealtFrom, savedSchema } from './saved-match.ts';

type Data = Record<string, unknown>;
/** Returns any parts that cannot be read, and throws when the whole cannot. */
type Taker = (
  entries: Entries,
  data: Data,
  lastPlayed: string,
) => Promise<readonly string[] | void>;

const takeResults: Taker = async (entries, { results }) => {
  const { matches, damaged } = salvageResults(v.parse(v.array(v.unknown()), results));
  const areNew = await Promise.all(
    matches.map(({ result }) => entries.isNew(`result ${result.id}`)),
  );
  await addResults(
    entries,
    matches.filter((_, at) => areNew[at]),
  );
  return damaged.map(({ text }) => text);
};

const takeMatch: Taker = async (entries, data, lastPlayed) => {
  const saved = v.parse(savedSchema, data);
  const { id, daily } = saved;
  const match = dealtFrom(saved);
  if (await entries.has('takenUp', `result ${id}`)) return;
  const copy = (await entries.has('matches', id)) && (await getMatch(entries, id));
  const isFurther = copy && match.revision > copy.match.revision;
  if (!(await entries.isNew(`match ${id}`)) && !isFurther) return;
  // A visit opens on the match last played, or else on the one that is not a daily deal.
  const touchedAt = Date.now() - (lastPlayed.includes(id) ? 0 : daily ? 2 : 1);
  await putMatch(entries, id, { match, touchedAt, early: !!daily && isEarly(daily) });
};

/** They only fill gaps, since any other choice is newer. */
const takeSettings: Taker = async (entries, data) => {
  if (await entries.has('takenUp', 'settings')) return;
  writeSettings(entries, { ...usableSettings(data), ...(await readSettings(entries)) });
};

/** In this order: a result ends its match. */
const TAKERS = {
  statistics: takeResults,
  match: takeMatch,
  daily: takeMatch,
  settings: takeSettings,
};

async function takeSlot(
  entries: Entries,
  key: string,
  text: string,
  take: (data: Data) => ReturnType<Taker>,
): Promise<void> {
  let isNewer = false;
  let unread: readonly string[] | void = [text];
  try {
    const data = v.parse(v.looseObject({ version: v.number() }), JSON.parse(text));
    isNewer = data.version > 1;
    if (!isNewer) unread = await take(data);
  } catch (error) {
    if (error instanceof DOMException) throw error;
  }
  for (const part of unread ?? []) {
    if (!(await entries.isNew(`text ${hash(part)}`))) continue;
    setAside(entries, key, part);
    if (isNewer) report('newer');
    else reportDamage(part);
  }
}

export function takeUp(): Promise<void> {
  return transact(async (entries) => {
    // Without the marks, what was erased would come back.
    if (!entries.transaction) return;
    const data = firstReleaseData();
    const lastPlayed = data.find(([key]) => slotNameOf(key) === 'last-played')?.[1] ?? '';
    const newestFirst = data.toSorted(([a], [b]) => Number(isSetAside(a)) - Number(isSetAside(b)));
    for (const [name, take] of Object.entries(TAKERS)) {
      for (const [key, text] of newestFirst.filter(([each]) => slotNameOf(each) === name)) {
        await takeSlot(entries, key, text, (slot) => take(entries, slot, lastPlayed));
      }
    }
    await entries.isNew('settings');
    entries.put('takenUp', 'checksum', checksumOf(String(data)));
  });
}
