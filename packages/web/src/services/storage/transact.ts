// The one way to read and change entries. Writes that cannot be stored wait in this tab's memory,
// where its later transactions see them, and are tried again until there is room.

import { createAtom } from '@xstate/store';
import pLimit from 'p-limit';
import { useQuery, type Source } from '../query.ts';
import { begin, tellOtherTabs, tellThisTab, watch, type Store } from './database.ts';
import { Entries, isLaterFormat, placeOf, type Entry, type Write } from './entries.ts';
import { checksumOf, report } from './troubles.ts';

const RETRY_MS = 2000;

/** It may await only the entries: anything else lets the transaction end. */
type Work<T> = (entries: Entries) => Promise<T>;

/** Holds for as long as something is unsaved, or the database cannot be read. */
export const warning = createAtom<'full' | 'unavailable' | undefined>(undefined);

const unsaved = new Map<string, Write>();
/** One at a time, so that each sees what the last left unsaved. Other tabs wait on the database. */
const inTurn = pLimit(1);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Whether closing this tab would lose anything. */
export const hasUnsaved = (): boolean => unsaved.size > 0;
export const isFull = (error: unknown): boolean => (error as Error)?.name === 'QuotaExceededError';

const revisionOf = (entry?: Entry): number => (entry ? Number(entry.revision) || 1 : 0);
const storesOf = ({ writes }: Entries): Store[] => [
  ...new Set(Array.from(writes.values(), ({ store }) => store)),
];

/**
 * Another tab may have changed an entry while this one's write waited. Then a removal stands, or
 * else the version that was changed more often. Resolves with whether a match lost a version.
 */
async function save(entries: Entries, write: Write): Promise<boolean> {
  const { store, key, entry, edits } = write;
  const stored = await entries.stored(store, key);
  if (isLaterFormat(store, stored) || entries.newer.has(placeOf(store, key))) {
    report('newer');
    return false;
  }
  const revision = (write.base ??= revisionOf(stored)) + edits;
  const clashes = write.base !== revisionOf(stored);
  const stands = !clashes || !entry || (stored && revision > revisionOf(stored));
  const lost = clashes && /^(matches|records)$/.test(store) && (stands ? stored : entry);
  const target = entries.transaction!.objectStore(store);
  // Neither tab's totals hold the other's results, so they are counted again.
  if (!entry || (clashes && store === 'tally')) await target.delete(key);
  else if (stands) await target.put({ ...entry, revision }, key);
  if (!lost) return false;
  const value = { key: `${store}.${key}`, text: JSON.stringify(lost.value) };
  await entries
    .transaction!.objectStore('aside')
    .put({ version: 1, value }, checksumOf(value.text));
  return true;
}

/** All of the writes are stored, or none: a request that fails aborts the transaction. */
async function commit(entries: Entries): Promise<void> {
  const { transaction, writes, cleared } = entries;
  const saving = Promise.all(Array.from(writes.values(), (write) => save(entries, write)));
  const [losses] = await Promise.all([saving, transaction!.done]).catch((error: unknown) => {
    throw transaction!.error ?? error;
  });
  for (const [place, { store }] of unsaved) {
    if (writes.has(place) || cleared.includes(store)) unsaved.delete(place);
  }
  if (losses.includes(true)) report('twoVersions');
  const changed = [...cleared, ...storesOf(entries)];
  tellOtherTabs(changed);
  tellThisTab(changed);
}

async function open(): Promise<Entries> {
  const transaction = await begin();
  // If the work fails, nobody goes on to await this.
  transaction.done.catch(() => {});
  return new Entries(transaction, unsaved);
}

function keepUnsaved(entries: Entries, error: unknown): void {
  for (const [place, write] of entries.writes)
    unsaved.set(place, { ...write, base: write.base ?? 0 });
  warning.set(isFull(error) ? 'full' : 'unavailable');
  timer ??= setTimeout(saveUnsaved, RETRY_MS);
}

/** Tries the database again, with all that waits. */
export function saveUnsaved(): Promise<void> {
  return inTurn(async () => {
    clearTimeout(timer);
    timer = undefined;
    if (!warning.get()) return;
    try {
      const entries = await open();
      for (const [place, write] of unsaved) entries.writes.set(place, write);
      await commit(entries);
      warning.set(undefined);
      tellThisTab();
    } catch (error) {
      keepUnsaved(new Entries(undefined, unsaved), error);
    }
  });
}

/** Runs `work` in one transaction, and rejects when the database cannot be read or written. */
export function transactOrFail<T>(work: Work<T>): Promise<T> {
  return inTurn(async () => {
    const entries = await open();
    const outcome = await work(entries);
    await commit(entries);
    return outcome;
  });
}

/** Runs `work` in one transaction, or in memory as far as the database fails. */
export function transact<T>(work: Work<T>): Promise<T> {
  return inTurn(async () => {
    let entries: Entries | undefined;
    let worked: { outcome: T } | undefined;
    try {
      entries = await open();
      worked = { outcome: await work(entries) };
      await commit(entries);
    } catch (error) {
      if (!worked) {
        if (entries && !(error instanceof DOMException)) throw error;
        entries = new Entries(undefined, unsaved);
        worked = { outcome: await work(entries) };
      }
      keepUnsaved(entries!, error);
      tellThisTab(storesOf(entries!));
    }
    return worked.outcome;
  });
}

/** What `work` reads, again after any tab changes one of `stores`. */
export function live<T>(key: string, stores: readonly Store[], work: Work<T>): Source<T> {
  return { key, load: () => transact(work), watch: (reload) => watch(stores, reload) };
}

/** Nothing until the first answer. */
export function useLive<T>(key: string, stores: readonly Store[], work: Work<T>): T | undefined {
  return useQuery(live(key, stores, work)).data;
}
