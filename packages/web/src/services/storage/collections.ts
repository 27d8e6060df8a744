import * as v from 'valibot';
import { change, read } from './access.ts';
import type { Schema } from './entries.ts';
import { choiceEntries, isPlayable } from './settings.ts';
import { useStored } from './use-stored.ts';

type CollectionName = 'houseRules' | 'puzzles' | 'reviews' | 'rooms';

/** Plain JSON by key. Writes never reject: what cannot be saved waits in memory. */
export interface Collection<T> {
  get(key: string): Promise<T | undefined>;
  getAll(): Promise<ReadonlyMap<string, T>>;
  put(key: string, value: T): Promise<void>;
  /** Changes an entry in one transaction. Returning nothing removes it. */
  update(key: string, revise: (stored: T | undefined) => T | undefined): Promise<void>;
  remove(key: string): Promise<void>;
  /** Every entry by its key, kept up to date, or nothing while they are first read. */
  useAll(): ReadonlyMap<string, T> | undefined;
}

/** An entry that does not fit `schema` is passed over, and left where it is. */
export function collection<T>(name: CollectionName, schema: Schema<T>): Collection<T> {
  const stores = [name];
  const getAll = (): Promise<Map<string, T>> => read(stores, (each) => each.all(name, schema));
  return {
    get: (key) => read(stores, (entries) => entries.get(name, key, schema)),
    getAll,
    put: (key, value) => change(stores, async (entries) => entries.put(name, key, value)),
    update: (key, revise) =>
      change(stores, async (entries) => {
        const revised = revise(await entries.get(name, key, schema));
        if (revised === undefined) entries.remove(name, key);
        else entries.put(name, key, revised);
      }),
    remove: (key) => change(stores, async (entries) => entries.remove(name, key)),
    useAll: () => useStored(stores, getAll),
  };
}

const namedRulesSchema = v.pipe(
  v.object({ name: v.string(), ...choiceEntries }),
  v.check((rules) => isPlayable(rules)),
);

export type NamedRules = v.InferOutput<typeof namedRulesSchema>;

/** The sets of house rules that the player has kept, by name. */
export const houseRules = collection('houseRules', namedRulesSchema);
