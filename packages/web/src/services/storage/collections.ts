import * as v from 'valibot';
import type { Store } from './database.ts';
import type { Schema } from './entries.ts';
import { choiceEntries, isPlayable } from './settings.ts';
import { transact, useLive } from './transact.ts';

/** Plain JSON by key. Writes never reject: what cannot be saved waits in memory. */
export interface Collection<T> {
  get(key: string): Promise<T | undefined>;
  getAll(): Promise<ReadonlyMap<string, T>>;
  put(key: string, value: T): Promise<void>;
  /** Changes an entry in one transaction. Returning nothing removes it, if it could be read. */
  update(key: string, revise: (stored: T | undefined) => T | undefined): Promise<void>;
  remove(key: string): Promise<void>;
  /** Every entry by its key, kept up to date, or nothing while they are first read. */
  useAll(): ReadonlyMap<string, T> | undefined;
}

let collections = 0;

/** An entry that does not fit `schema` is passed over. A later release's is never changed. */
export function collection<T>(store: Store, schema: Schema<T>): Collection<T> {
  // Two collections may read one store through different schemas.
  const queryKey = `${store} ${collections++}`;
  const update: Collection<T>['update'] = (key, revise) =>
    transact(async (entries) => {
      const stored = await entries.get(store, key, schema);
      const revised = revise(stored);
      if (revised !== stored) entries.put(store, key, revised);
    });
  return {
    get: (key) => transact((entries) => entries.get(store, key, schema)),
    getAll: () => transact((entries) => entries.all(store, schema)),
    put: (key, value) => update(key, () => value),
    update,
    remove: (key) => update(key, () => undefined),
    useAll: () => useLive(queryKey, [store], (entries) => entries.all(store, schema)),
  };
}

export const MAX_RULES_NAME = 40;

const namedRulesSchema = v.pipe(
  v.object({ name: v.string(), ...choiceEntries }),
  v.check((rules) => isPlayable(rules)),
);

export type NamedRules = v.InferOutput<typeof namedRulesSchema>;

/** The sets of house rules that the player has kept, by name. */
export const houseRules = collection('houseRules', namedRulesSchema);
