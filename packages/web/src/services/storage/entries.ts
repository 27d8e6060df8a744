// Each fact is one entry, read through a schema.

import * as v from 'valibot';
import { traitsOfStore, type Store, type Transaction } from './database.ts';
import { report, reportDamage } from './troubles.ts';

export type Schema<T> = v.GenericSchema<unknown, T>;

export interface Entry {
  readonly version: number;
  readonly value: unknown;
  /** How often it has been written. Release 1.1.0 did not count. */
  readonly revision?: number;
}

export interface Write {
  readonly store: Store;
  readonly key: string;
  /** Nothing, to remove the entry. */
  readonly entry?: Entry;
  /** How many changes it holds: more than one once it has had to wait. */
  readonly edits: number;
  /** The stored revision that those changes began from, once that is known. */
  base?: number;
}

export const placeOf = (store: Store, key: string): string => `${store} ${key}`;
const formatOf = (store: Store): number => traitsOfStore(store).format ?? 1;

export function isLaterFormat(store: Store, entry: Entry | undefined): boolean {
  return Number(entry?.version) > formatOf(store);
}

/** A later release can add a table, a level or a house rule without changing any format. */
function isUnknownName({ type, input, path, issues }: v.BaseIssue<unknown>): boolean {
  const isNamed = path?.some(({ key }) => /^(house|rules)$/.test(String(key)));
  const isListed = type === 'picklist' && /^(table|level)$/.test(String(path?.at(-1)?.key));
  // House rules are tried as each game's, and each try has its own issue.
  const inputs = issues?.map((each) => each.input) ?? [input];
  return (isNamed || isListed) && inputs.every((each) => typeof each === 'string');
}

/** The entries as one transaction sees them: its own writes, over the unsaved, over the stored. */
export class Entries {
  readonly writes = new Map<string, Write>();
  /** The places at which a later release's entry has been met. */
  readonly newer = new Set<string>();
  readonly cleared: Store[] = [];
  /** Absent while the database cannot be read. */
  readonly transaction?: Transaction;
  readonly #unsaved: ReadonlyMap<string, Write>;

  constructor(transaction: Transaction | undefined, unsaved: ReadonlyMap<string, Write>) {
    this.transaction = transaction;
    this.#unsaved = unsaved;
  }

  /** Nothing for a store that the database has had no room to add. */
  #source(store: string): ReturnType<Transaction['objectStore']> | undefined {
    const { transaction } = this;
    return transaction?.objectStoreNames.contains(store)
      ? transaction.objectStore(store)
      : undefined;
  }

  #written(store: Store, key: string): Write | undefined {
    return this.writes.get(placeOf(store, key)) ?? this.#unsaved.get(placeOf(store, key));
  }

  /** An entry's value, or nothing when it is missing, damaged or from a later release. */
  parse<T>(store: Store, key: string, entry: Entry | undefined, schema: Schema<T>): T | undefined {
    if (entry === undefined) return undefined;
    const parsed = !isLaterFormat(store, entry) && v.safeParse(schema, entry?.value);
    if (parsed && parsed.success) return parsed.output;
    if (parsed && !parsed.issues.every(isUnknownName)) reportDamage(JSON.stringify(entry));
    else {
      this.newer.add(placeOf(store, key));
      report('newer');
    }
    return undefined;
  }

  async stored(store: Store, key: string): Promise<Entry | undefined> {
    return this.#source(store)?.get(key);
  }

  async get<T>(store: Store, key: string, schema: Schema<T>): Promise<T | undefined> {
    const written = this.#written(store, key);
    return this.parse(store, key, written ? written.entry : await this.stored(store, key), schema);
  }

  /** Without reading the entry, which may be large. */
  async has(store: Store, key: string): Promise<boolean> {
    const written = this.#written(store, key);
    const found = written ? written.entry : await this.#source(store)?.getKey(key);
    return found !== undefined;
  }

  /** Every entry by its key. Given `found`, from an index, it reads no other stored ones. */
  async raw(store: Store, found?: Iterable<[string, Entry]>): Promise<Map<string, Entry>> {
    const source = found ? undefined : this.#source(store);
    const [keys = [], stored = []] = await Promise.all([source?.getAllKeys(), source?.getAll()]);
    const all = new Map<string, Entry>(found ?? keys.map((key, at) => [String(key), stored[at]]));
    for (const write of [...this.#unsaved.values(), ...this.writes.values()]) {
      if (write.store !== store) continue;
      if (write.entry) all.set(write.key, write.entry);
      else all.delete(write.key);
    }
    return all;
  }

  /** Every value that can be read, by its key. */
  async all<T>(store: Store, schema: Schema<T>): Promise<Map<string, T>> {
    const all = new Map<string, T>();
    for (const [key, entry] of await this.raw(store)) {
      const value = this.parse(store, key, entry, schema);
      if (value !== undefined) all.set(key, value);
    }
    return all;
  }

  /** A value of `undefined` removes the entry. */
  put(store: Store, key: string, value: unknown): void {
    const { edits = 0, base } = this.#written(store, key) ?? {};
    const entry = value === undefined ? undefined : { version: formatOf(store), value };
    this.writes.set(placeOf(store, key), { store, key, entry, edits: edits + 1, base });
  }

  remove(store: Store, key: string): void {
    this.put(store, key, undefined);
  }

  /** Unlike the other writes, it cannot wait in memory. */
  async clear(store: Store): Promise<void> {
    await this.#source(store)?.clear();
    this.cleared.push(store);
  }

  /** True only the first time that it is asked about `mark`. Erase leaves the marks. */
  async isNew(mark: string): Promise<boolean> {
    const isMarked = await this.has('takenUp', mark);
    if (!isMarked) this.put('takenUp', mark, true);
    return !isMarked;
  }
}
