// Each fact is one entry, `{ version, value }`, read through a schema and changed in a transaction.

import * as v from 'valibot';
import { tellEveryTab, transact, type Store, type Transaction } from './database.ts';
import { reportDamage, reportOnce } from './troubles.ts';

const VERSION = 1;

export type Schema<T> = v.GenericSchema<unknown, T>;

interface Entry {
  readonly version: number;
  readonly value: unknown;
}

export interface Write {
  readonly store: Store;
  readonly key: string;
  /** Nothing, to remove the entry. */
  readonly entry?: Entry;
}

export const placeOf = (store: Store, key: string): string => `${store} ${key}`;

export function isNewer(entry: unknown): boolean {
  return Number((entry as Entry | undefined)?.version) > VERSION;
}

/** A later release can add a table or a level without changing any format. */
function isUnknownName({ type, input, path }: v.BaseIssue<unknown>): boolean {
  const field = path?.at(-1)?.key;
  return (
    type === 'picklist' && typeof input === 'string' && (field === 'table' || field === 'level')
  );
}

/** An entry's value, or nothing when it is missing, damaged or from a later release. */
export function valueOf<T>(entry: unknown, schema: Schema<T>): T | undefined {
  if (entry === undefined) return undefined;
  const parsed = !isNewer(entry) && v.safeParse(schema, (entry as Entry | null)?.value);
  if (parsed && parsed.success) return parsed.output;
  if (!parsed || parsed.issues.every(isUnknownName)) reportOnce('newer');
  else reportDamage(JSON.stringify(entry));
  return undefined;
}

/** The entries as one transaction sees them. Its writes are collected, and made together. */
export class Entries {
  readonly writes = new Map<string, Write>();
  readonly cleared: Store[] = [];
  /** Called once the writes are in the database, since work that fails may be run again. */
  readonly afterCommit: (() => void)[] = [];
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

  /** Without reading the entry, which may be large. */
  async has(store: Store, key: string): Promise<boolean> {
    const place = placeOf(store, key);
    const own = this.writes.get(place) ?? this.#unsaved.get(place);
    const found = own ? own.entry : await this.transaction?.objectStore(store).getKey(key);
    return found !== undefined;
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

export type Work<T> = (entries: Entries) => Promise<T>;

export const storesOf = (writes: Iterable<Write>): Store[] => [
  ...new Set(Array.from(writes, (write) => write.store)),
];

/** Makes the collected writes, but for those that would replace a later version's entry. */
async function commit(entries: Entries, transaction: Transaction): Promise<void> {
  const requests = Array.from(entries.writes.values(), async ({ store, key, entry }) => {
    const target = transaction.objectStore(store);
    if (isNewer(await target.get(key))) return reportOnce('newer');
    await (entry ? target.put(entry, key) : target.delete(key));
  });
  await Promise.all(requests);
}

export async function writeNow<T>(stores: readonly Store[], work: Work<T>): Promise<T> {
  const [outcome, done] = await transact(stores, 'readwrite', async (transaction) => {
    const entries = new Entries(transaction, new Map());
    const worked = await work(entries);
    await commit(entries, transaction);
    return [worked, entries] as const;
  });
  for (const followUp of done.afterCommit) followUp();
  tellEveryTab([...done.cleared, ...storesOf(done.writes.values())]);
  return outcome;
}
