// The IndexedDB database: its stores, its versions, and change notifications for every tab.

import { openDB, type IDBPDatabase, type IDBPTransaction, type OpenDBCallbacks } from 'idb';

const NAME = 'boneyard';

interface Traits {
  /** The version of the database that added it. A new store takes the next. */
  readonly since: number;
  /** The version of the entries written now, if not 1. The store's schema reads earlier ones too. */
  readonly format?: number;
  readonly isErased?: true;
  /** A backup carries its entries as they are, under the store's name. */
  readonly isExported?: true;
}

const TRAITS = {
  settings: { since: 1 },
  facts: { since: 1 },
  matches: { since: 1 },
  endings: { since: 1, isErased: true },
  results: { since: 1, isErased: true },
  records: { since: 1, isErased: true },
  tally: { since: 1, isErased: true },
  takenUp: { since: 1 },
  aside: { since: 1, isErased: true },
  houseRules: { since: 1, isExported: true },
  puzzles: { since: 1, isErased: true, isExported: true },
  reviews: { since: 1, isErased: true, isExported: true },
  rooms: { since: 1 },
  study: { since: 3, isErased: true },
  pads: { since: 3, isErased: true, isExported: true },
} satisfies Record<string, Traits>;

export type Store = keyof typeof TRAITS;
export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

export const STORES = Object.keys(TRAITS) as Store[];
export const traitsOfStore = (store: Store): Traits => TRAITS[store];

/** What each version does to the data, once the stores exist. */
const MIGRATIONS: Record<
  number,
  (upgrade: IDBPTransaction<unknown, string[], 'versionchange'>) => unknown
> = {
  1(upgrade) {
    upgrade.objectStore('results').createIndex('time', 'value.time');
    upgrade.objectStore('results').createIndex('daily', 'value.daily');
  },
  // An assisted loss now ends a streak, so the totals are counted again.
  2: (upgrade) => upgrade.objectStore('tally').clear(),
};

const VERSION = Math.max(
  ...Object.keys(MIGRATIONS).map(Number),
  ...STORES.map((store) => TRAITS[store].since),
);

const watchers = new Set<(changed: readonly Store[]) => void>();
let connection: Promise<IDBPDatabase> | undefined;
let channel: BroadcastChannel | undefined;

/** The site's data was cleared, or a later release is upgrading it: anything may have changed. */
function reconnect(): void {
  connection = undefined;
  tellThisTab();
}

const CALLBACKS: OpenDBCallbacks<unknown> = {
  upgrade(database, from, to, upgrade) {
    // An upgrade that fails rejects the opening too.
    upgrade.done.catch(() => {});
    for (let version = from + 1; version <= to!; version++) {
      for (const store of STORES)
        if (TRAITS[store].since === version) database.createObjectStore(store);
      Promise.resolve(MIGRATIONS[version]?.(upgrade)).catch(() => {});
    }
  },
  blocking(_from, _to, event) {
    (event.target as IDBDatabase).close();
    reconnect();
  },
  terminated: reconnect,
};

/** A transaction over every store. */
export async function begin(): Promise<Transaction> {
  try {
    // A database that is newer, or has no room for its upgrade, is used as it is.
    connection ??= openDB(NAME, VERSION, CALLBACKS).catch(() => openDB(NAME, undefined, CALLBACKS));
    const database = await connection;
    const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
    if (database.version < VERSION) {
      // It closes after this transaction, and the next tries the upgrade again.
      database.close();
      connection = undefined;
    }
    return transaction;
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

/** Calls `listener` after any tab changes one of `stores`. Returns the way to stop. */
export function watch(stores: readonly Store[], listener: () => unknown): () => void {
  const watcher = (changed: readonly Store[]): unknown =>
    stores.some((store) => changed.includes(store)) && listener();
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export function tellThisTab(changed: readonly Store[] = STORES): void {
  for (const watcher of watchers) watcher(changed);
}

/** The message is only a hint to read again: the database is the one truth. */
export function tellOtherTabs(changed: readonly Store[]): void {
  if (changed.length > 0) channel?.postMessage(changed);
}

export function listenToOtherTabs(): void {
  channel = new BroadcastChannel(NAME);
  channel.addEventListener('message', ({ data }: MessageEvent<Store[]>) => tellThisTab(data));
}
