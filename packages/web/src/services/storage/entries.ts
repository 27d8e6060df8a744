// Each fact is one entry, `{ version, value }`, read through a schema and changed in a transaction.
// What cannot be written waits in this tab's memory, and is written as soon as there is room.

import * as v from 'valibot';
import { tellEveryTab, tellThisTab, transact, type Store, type Transaction } from './database.ts';
import { reportDamage, reportFailure, reportSaved, reportTrouble } from './troubles.ts';

const VERSION = 1;
const RETRY_MS = 2000;

export type Schema<T> = v.GenericSchema<unknown, T>;

interface Entry {
  readonly version: number;
  readonly value: unknown;
}

interface Write {
  readonly store: Store;
  readonly key: string;
  /** Nothing, to remove the entry. */
  readonly entry?: Entry;
}

interface Unsaved extends Write {
  /** What was stored when this tab began to keep its own. It shows whether another has written. */
  readonly base: unknown;
}

/**
 * Keeps a value that could not be saved, where another tab has since changed its entry. What it
 * returns is called once that is stored.
 */
type Reconcile = (entries: Entries, key: string, value: unknown) => Promise<() => void>;

const unsaved = new Map<string, Unsaved>();
const reconcilers = new Map<Store, { stores: readonly Store[]; reconcile: Reconcile }>();
let queue: Promise<unknown> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

const placeOf = (store: Store, key: string): string => `${store} ${key}`;

export function isNewer(entry: unknown): boolean {
  return Number((entry as Entry | undefined)?.version) > VERSION;
}

/** An entry's value, or nothing when it is missing, damaged or of a later version. */
export function valueOf<T>(entry: unknown, schema: Schema<T>): T | undefined {
  if (entry === undefined) return undefined;
  const isLater = isNewer(entry);
  const parsed = !isLater && v.safeParse(schema, (entry as Entry | null)?.value);
  if (parsed && parsed.success) return parsed.output;
  if (isLater) reportTrouble('newer');
  else reportDamage(JSON.stringify(entry));
  return undefined;
}

/** The entries as one transaction sees them. Its writes are collected, and made together. */
export class Entries {
  readonly writes = new Map<string, Write>();
  readonly cleared: Store[] = [];
  /** Absent where the database cannot be opened. */
  readonly transaction?: Transaction;
  readonly #unsaved: ReadonlyMap<string, Write>;

  constructor(transaction: Transaction | undefined, inMemory: ReadonlyMap<string, Write>) {
    this.transaction = transaction;
    this.#unsaved = inMemory;
  }

  async stored(store: Store, key: string): Promise<unknown> {
    return this.transaction?.objectStore(store).get(key);
  }

  async raw(store: Store, key: string): Promise<unknown> {
    const place = placeOf(store, key);
    const own = this.writes.get(place) ?? this.#unsaved.get(place);
    return own ? own.entry : this.stored(store, key);
  }

  async get<T>(store: Store, key: string, schema: Schema<T>): Promise<T | undefined> {
    return valueOf(await this.raw(store, key), schema);
  }

  async allRaw(store: Store): Promise<Map<string, unknown>> {
    const source = this.transaction?.objectStore(store);
    const [keys = [], stored = []] = await Promise.all([source?.getAllKeys(), source?.getAll()]);
    const all = new Map(keys.map((key, index): [string, unknown] => [String(key), stored[index]]));
    for (const write of [...this.#unsaved.values(), ...this.writes.values()]) {
      if (write.store !== store) continue;
      if (write.entry) all.set(write.key, write.entry);
      else all.delete(write.key);
    }
    return all;
  }

  /** Every entry that can be read, by its key. */
  async all<T>(store: Store, schema: Schema<T>): Promise<Map<string, T>> {
    const all = new Map<string, T>();
    for (const [key, entry] of await this.allRaw(store)) {
      const value = valueOf(entry, schema);
      if (value !== undefined) all.set(key, value);
    }
    return all;
  }

  put(store: Store, key: string, value: unknown): void {
    this.writes.set(placeOf(store, key), { store, key, entry: { version: VERSION, value } });
  }

  remove(store: Store, key: string): void {
    this.writes.set(placeOf(store, key), { store, key });
  }

  /** Unlike the other writes, it cannot wait in memory. */
  async clear(store: Store): Promise<void> {
    await this.transaction!.objectStore(store).clear();
    this.cleared.push(store);
  }
}

type Work<T> = (entries: Entries) => Promise<T>;

/** One at a time, so that each sees what the last left unsaved. Other tabs wait on the database. */
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const turn = queue.then(task);
  queue = turn.catch(() => {});
  return turn;
}

const storesOf = (writes: Iterable<Write>): Store[] => [
  ...new Set(Array.from(writes, (write) => write.store)),
];

/** Makes the collected writes, but for those that would replace a later version's entry. */
async function commit(entries: Entries, transaction: Transaction): Promise<void> {
  const requests = Array.from(entries.writes.values(), async ({ store, key, entry }) => {
    const target = transaction.objectStore(store);
    if (isNewer(await target.get(key))) return reportTrouble('newer');
    await (entry ? target.put(entry, key) : target.delete(key));
  });
  await Promise.all(requests);
}

async function writeNow<T>(stores: readonly Store[], work: Work<T>): Promise<T> {
  const [outcome, changed] = await transact(stores, 'readwrite', async (transaction) => {
    const entries = new Entries(transaction, new Map());
    const worked = await work(entries);
    await commit(entries, transaction);
    return [worked, [...entries.cleared, ...storesOf(entries.writes.values())]] as const;
  });
  tellEveryTab(changed);
  return outcome;
}

async function writeUnsaved(): Promise<void> {
  if (unsaved.size === 0) return;
  const stores = storesOf(unsaved.values());
  const needed = stores.flatMap((store) => [store, ...(reconcilers.get(store)?.stores ?? [])]);
  const followUps: ((() => void) | undefined)[] = [];
  await writeNow([...new Set(needed)], async (entries) => {
    for (const [place, { store, key, entry, base }] of unsaved) {
      const isAsItWas = JSON.stringify(await entries.stored(store, key)) === JSON.stringify(base);
      if (isAsItWas) entries.writes.set(place, { store, key, entry });
      // Without a way to keep both, the one that was saved stands.
      else if (entry)
        followUps.push(await reconcilers.get(store)?.reconcile(entries, key, entry.value));
    }
  });
  unsaved.clear();
  reportSaved();
  for (const followUp of followUps) followUp?.();
  tellThisTab(stores);
}

async function readNow<T>(stores: readonly Store[], work: Work<T>): Promise<T> {
  try {
    return await transact(stores, 'readonly', (each) => work(new Entries(each, unsaved)));
  } catch {
    // A fault in `work` itself is thrown again here.
    const outcome = await work(new Entries(undefined, unsaved));
    reportTrouble('unavailable');
    return outcome;
  }
}

async function keepInMemory<T>(
  stores: readonly Store[],
  work: Work<T>,
  failure: unknown,
): Promise<T> {
  const { outcome, kept } = await readNow(stores, async (entries) => {
    const worked = await work(entries);
    const writes = Array.from(entries.writes, async ([place, write]) => {
      const { base } = unsaved.get(place) ?? { base: await entries.stored(write.store, write.key) };
      return { ...write, base };
    });
    return { outcome: worked, kept: await Promise.all(writes) };
  });
  if (kept.length === 0) return outcome;
  for (const write of kept) unsaved.set(placeOf(write.store, write.key), write);
  reportFailure(failure);
  retryLater();
  tellThisTab(storesOf(kept));
  return outcome;
}

function retryLater(): void {
  clearTimeout(retry);
  retry = setTimeout(() => void saveUnsaved(), RETRY_MS);
}

/** Whether closing this tab would lose anything. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Tries again to write what waits in memory. */
export function saveUnsaved(): Promise<void> {
  return inTurn(writeUnsaved).catch(retryLater);
}

export function reconcileWith(store: Store, stores: readonly Store[], reconcile: Reconcile): void {
  reconcilers.set(store, { stores, reconcile });
}

export function read<T>(stores: readonly Store[], work: Work<T>): Promise<T> {
  return inTurn(() => readNow(stores, work));
}

/** Changes entries in one transaction, and rejects when that cannot be stored. */
export function changeOrFail<T>(stores: readonly Store[], work: Work<T>): Promise<T> {
  return inTurn(async () => {
    // Erasing must work on a full disk, since it is a way to make room.
    await writeUnsaved().catch(retryLater);
    return writeNow(stores, work);
  });
}

/**
 * Changes entries in one transaction, or in memory when that cannot be stored. `work` may run
 * more than once, so it must change nothing but the entries.
 */
export function change<T>(stores: readonly Store[], work: Work<T>): Promise<T> {
  return inTurn(async () => {
    try {
      await writeUnsaved();
      return await writeNow(stores, work);
    } catch (error) {
      return keepInMemory(stores, work, error);
    }
  });
}
