// Export and Import. Unfinished matches and the secrets of rooms are no part of a backup.

import { decodeText, parseJson } from '@boneyard/engine';
import * as v from 'valibot';
import { STORES, traitsOfStore, type Store } from './database.ts';
import type { Entries, Schema } from './entries.ts';
import { slotNameOf } from './first-release/keys.ts';
import { setAside } from './matches.ts';
import { formatPastMatch, salvageResults, type Salvage } from './past-match.ts';
import { resultSchema } from './result.ts';
import { storedRecordSchema } from './records.ts';
import { getSettings, usableSettings, writeSettings } from './settings.ts';
import { addResults } from './settle.ts';
import { transactOrFail } from './transact.ts';
import { storedMatchSchema } from './waiting.ts';

const VERSION = 3;
/** Just short of the longest text that a browser can hold: about 150,000 matches. */
export const MAX_BACKUP_MEGABYTES = 500;
/** How many results are checked between two chances for the page to answer. */
const SLICE = 500;

const COLLECTIONS = STORES.filter((store) => traitsOfStore(store).isExported);

const asideSchema = v.object({ key: v.string(), text: v.string() });
const byKey = v.optional(v.record(v.string(), v.unknown()), {});

const backupSchema = v.object({
  settings: byKey,
  results: v.array(v.unknown()),
  ...(Object.fromEntries(COLLECTIONS.map((store) => [store, byKey])) as object),
  setAside: v.optional(v.array(asideSchema), []),
});

type Backup = v.InferOutput<typeof backupSchema> & Partial<Record<Store, object>>;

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

async function backupIn(entries: Entries): Promise<object> {
  const aside = [...(await entries.all('aside', asideSchema)).values()];
  const readable = async <T>(store: Store, schema: Schema<T>): Promise<Map<string, T>> => {
    const values = new Map<string, T>();
    for (const [key, entry] of await entries.raw(store)) {
      const value = entries.parse(store, key, entry, schema);
      if (value === undefined) aside.push({ key: `${store}.${key}`, text: JSON.stringify(entry) });
      else values.set(key, value);
    }
    return values;
  };
  await readable('matches', storedMatchSchema);
  await readable('endings', storedMatchSchema);
  const records = await readable('records', storedRecordSchema);
  const results = [...(await readable('results', resultSchema)).values()]
    .sort((a, b) => a.time - b.time)
    .map((result) => formatPastMatch({ result, record: records.get(result.id) }));
  const backup: Record<string, unknown> = {
    format: 'boneyard-data',
    version: VERSION,
    settings: getSettings(),
    results,
  };
  for (const store of COLLECTIONS)
    backup[store] = Object.fromEntries(await readable(store, v.unknown()));
  return {
    ...backup,
    setAside: aside.map(({ key, text }) => ({ key, text: withoutSecrets(text) })),
  };
}

/** Rejects when the database cannot be read. */
export async function formatBackup(): Promise<string> {
  return JSON.stringify(await transactOrFail(backupIn));
}

function conformBackup(data: unknown): Backup {
  const { format, version } = (data ?? {}) as Record<string, unknown>;
  if (format === 'boneyard-match') throw new BackupError({ code: 'isRecord' });
  if (format !== 'boneyard-data') throw new BackupError({ code: 'notBackup' });
  if (typeof version !== 'number') throw new BackupError({ code: 'field', path: 'version' });
  if (version > VERSION) throw new BackupError({ code: 'newer' });
  const parsed = v.safeParse(backupSchema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new BackupError({ code: 'field', path: v.getDotPath(parsed.issues[0]) ?? '' });
}

/** A score pad that was carried on elsewhere has more. */
function rowsIn(value: unknown): number {
  return v.is(v.object({ rows: v.array(v.unknown()) }), value) ? value.rows.length : 0;
}

/** Release 1.0.0 set all its results aside when one was damaged. */
function resultsAmong({ key, text }: Backup['setAside'][number]): unknown[] | undefined {
  const listed = v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ version: v.literal(1), results: v.array(v.unknown()) }),
  );
  const parsed = slotNameOf(key) === 'statistics' && v.safeParse(listed, text);
  return parsed && parsed.success ? parsed.output.results : undefined;
}

/**
 * Adds all of a backup of any version or, when it does not fit, none of it. Rejects with
 * `BackupError`, or `InputError` when it is not JSON. Damaged results are set aside.
 */
export async function importBackup(
  file: Blob,
): Promise<{ added: number; damaged: Salvage['damaged'] }> {
  if (file.size > MAX_BACKUP_MEGABYTES * 1e6) throw new BackupError({ code: 'tooLarge' });
  const backup = conformBackup(parseJson(decodeText(new Uint8Array(await file.arrayBuffer()))));
  const { settings, setAside: aside } = backup;
  const results = [...backup.results, ...aside.flatMap((each) => resultsAmong(each) ?? [])];
  const salvages: Salvage[] = [];
  for (let at = 0; at < results.length; at += SLICE) {
    if (at > 0) await new Promise((resolve) => setTimeout(resolve));
    salvages.push(salvageResults(results.slice(at, at + SLICE)));
  }
  const damaged = salvages.flatMap((each) => each.damaged);
  return transactOrFail(async (entries) => {
    const unchosen = 'table' in settings && { target: undefined, house: {} };
    writeSettings(entries, usableSettings({ ...unchosen, ...settings }));
    for (const each of aside) if (!resultsAmong(each)) setAside(entries, each.key, each.text);
    for (const { text } of damaged) setAside(entries, 'result', text);
    for (const store of COLLECTIONS) {
      const stored = await entries.raw(store);
      for (const [key, value] of Object.entries(backup[store]!)) {
        if (!stored.has(key) || rowsIn(value) > rowsIn(stored.get(key)?.value))
          entries.put(store, key, value);
      }
    }
    return {
      added: await addResults(
        entries,
        salvages.flatMap((each) => each.matches),
      ),
      damaged,
    };
  });
}
