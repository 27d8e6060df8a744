// Export and Import. Unfinished matches and the secrets of rooms are no part of a backup.

import { decodeText, parseJson } from '@boneyard/engine';
import * as v from 'valibot';
import { addResults, RESULT_STORES } from './add-results.ts';
import type { Store } from './database.ts';
import { changeOrFail, readOrFail } from './access.ts';
import { valueOf, type Entries } from './entries.ts';
import { firstReleaseData } from './first-release/keys.ts';
import { readSlot, slotNameOf } from './first-release/slots.ts';
import { MATCH_STORES, setAside } from './matches.ts';
import { faultIn, formatPastMatch, salvageResults } from './past-match.ts';
import { resultSchema, type PastMatch } from './result.ts';
import { storedRecordSchema } from './results.ts';
import { getSettings, usableSettings, writeSettings, type Settings } from './settings.ts';
import { takeUnsettled } from './settle.ts';
import { storedMatchSchema } from './waiting.ts';

const VERSION = 2;
/** Just short of the longest text that a browser can hold: about 150,000 matches. */
export const MAX_BACKUP_MEGABYTES = 500;
/** How many results are checked between two chances for the page to answer. */
const SLICE = 500;

const COLLECTIONS = ['houseRules', 'puzzles', 'reviews'] as const;

const asideSchema = v.object({ key: v.string(), text: v.string() });
const byKey = v.optional(v.record(v.string(), v.unknown()), {});

const backupSchema = v.object({
  settings: byKey,
  results: v.array(v.unknown()),
  houseRules: byKey,
  puzzles: byKey,
  reviews: byKey,
  setAside: v.optional(v.array(asideSchema), []),
});

type Aside = v.InferOutput<typeof asideSchema>;

interface Backup {
  readonly settings: Partial<Settings>;
  readonly matches: readonly PastMatch[];
  readonly collections: Record<(typeof COLLECTIONS)[number], Record<string, unknown>>;
  readonly aside: readonly Aside[];
  /** How many results could not be read in full. They are among `aside`. */
  readonly damaged: number;
  /** The error from the first of those. */
  readonly firstFault: unknown;
}

export type BackupFault =
  | { readonly code: 'tooLarge' | 'notBackup' | 'isRecord' | 'newer' }
  | { readonly code: 'field'; readonly path: string };

export class BackupError extends Error {
  override readonly name = 'BackupError';
  readonly fault: BackupFault;

  constructor(fault: BackupFault) {
    super(Object.values(fault).join(': '));
    this.fault = fault;
  }
}

/** A match that was set aside may be unfinished, and a chain's secret is never exported. */
function withoutSecrets(text: string): string {
  return text.replaceAll(/(secret\\*"\s*:\s*\\*")[0-9a-f]*/g, '$1');
}

async function resultsNotTakenUp(entries: Entries): Promise<PastMatch[]> {
  const marks = await entries.allRaw('takenUp');
  return firstReleaseData()
    .filter(([key]) => slotNameOf(key) === 'statistics')
    .map(([key, text]) => readSlot(key, text))
    .flatMap((slot) => (slot.kind === 'results' ? slot.matches : []))
    .filter(({ result }) => !marks.has(`result ${result.id}`));
}

async function backupIn(entries: Entries): Promise<object> {
  // On a full disk these are not among the results yet, and Erase would take them too.
  const waiting = [...(await takeUnsettled(entries)), ...(await resultsNotTakenUp(entries))];
  const aside = [...(await entries.all('aside', asideSchema)).values()];
  const readable = async <T>(
    store: Store,
    schema: v.GenericSchema<unknown, T>,
  ): Promise<Map<string, T>> => {
    const values = new Map<string, T>();
    for (const [key, entry] of await entries.allRaw(store)) {
      const value = valueOf(entry, schema);
      if (value === undefined) aside.push({ key: `${store}.${key}`, text: JSON.stringify(entry) });
      else values.set(key, value);
    }
    return values;
  };
  await readable('matches', storedMatchSchema);
  await readable('endings', storedMatchSchema);
  const records = await readable('records', storedRecordSchema);
  const results = [...(await readable('results', resultSchema)).values()]
    .map((result): PastMatch => ({ result, record: records.get(result.id) }))
    .concat(waiting)
    .sort((a, b) => a.result.time - b.result.time)
    .map(formatPastMatch);
  const collections = [];
  for (const name of COLLECTIONS) {
    collections.push([name, Object.fromEntries(await readable(name, v.unknown()))]);
  }
  return {
    format: 'boneyard-data',
    version: VERSION,
    settings: getSettings(),
    results,
    ...Object.fromEntries(collections),
    setAside: aside.map(({ key, text }) => ({ key, text: withoutSecrets(text) })),
  };
}

/** Rejects when the database cannot be read. */
export async function formatBackup(): Promise<string> {
  const stores = [...MATCH_STORES, 'results', 'records', 'takenUp', ...COLLECTIONS] as const;
  return JSON.stringify(await readOrFail(stores, backupIn));
}

function conformBackup(data: unknown): v.InferOutput<typeof backupSchema> {
  const { format, version } = (data ?? {}) as Record<string, unknown>;
  if (format === 'boneyard-match') throw new BackupError({ code: 'isRecord' });
  if (format !== 'boneyard-data') throw new BackupError({ code: 'notBackup' });
  if (typeof version !== 'number') throw new BackupError({ code: 'field', path: 'version' });
  if (version > VERSION) throw new BackupError({ code: 'newer' });
  const parsed = v.safeParse(backupSchema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new BackupError({ code: 'field', path: v.getDotPath(parsed.issues[0]) ?? '' });
}

/** Reads a backup of any version. Throws `BackupError`, or `InputError` when it is not JSON. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BACKUP_MEGABYTES * 1e6) throw new BackupError({ code: 'tooLarge' });
  const data = parseJson(decodeText(new Uint8Array(await file.arrayBuffer())));
  const { settings, results, setAside: wasAside, ...collections } = conformBackup(data);
  const salvages = [];
  for (let at = 0; at < results.length; at += SLICE) {
    if (at > 0) await new Promise((resolve) => setTimeout(resolve));
    salvages.push(salvageResults(results.slice(at, at + SLICE)));
  }
  const aside: Aside[] = [];
  // Release 1.0.0 set all the results aside when one was damaged.
  for (const { key, text } of wasAside) {
    const slot = slotNameOf(key) === 'statistics' && readSlot(key, text);
    if (slot && slot.kind === 'results') salvages.push(slot);
    else aside.push({ key, text });
  }
  const damaged = salvages.flatMap((each) => each.damaged);
  return {
    settings: usableSettings(
      'table' in settings ? { target: undefined, house: {}, ...settings } : settings,
    ),
    matches: salvages.flatMap((each) => each.matches),
    collections,
    aside: [...aside, ...damaged.map((text) => ({ key: 'result', text }))],
    damaged: damaged.length,
    firstFault: damaged[0] && faultIn(damaged[0]),
  };
}

/** Adds all of a backup or, when it does not fit, none of it. Returns how many results were new. */
export function importBackup({ settings, matches, collections, aside }: Backup): Promise<number> {
  return changeOrFail(['settings', 'aside', ...RESULT_STORES, ...COLLECTIONS], async (entries) => {
    writeSettings(entries, settings);
    for (const { key, text } of aside) setAside(entries, key, text);
    for (const name of COLLECTIONS) {
      const stored = await entries.allRaw(name);
      for (const [key, value] of Object.entries(collections[name])) {
        if (!stored.has(key)) entries.put(name, key, value);
      }
    }
    return (await addResults(entries, matches)).length;
  });
}
