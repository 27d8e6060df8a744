// The IndexedDB database, its transactions, and word of each change for this tab and the others.

import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';

const NAME = 'boneyard';

const STORES = [
  'settings',
  'facts',
  'matches',
  'endings',
  'results',
  'records',
  'tally',
  'takenUp',
  'aside',
  'houseRules',
  'puzzles',
  'reviews',
  'rooms',
] as const;

export type Store = (typeof STORES)[number];
export type Transaction = IDBPTransaction<unknown, Store[], 'readwrite'>;

interface Watcher {
  readonly stores: readonly Store[];
  readonly listener: () => unknown;
}

const watchers = new Set<Watcher>();
let connection: Promise<IDBPDatabase> | undefined;
let channel: BroadcastChannel | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Asks for no version, so that a later release may add stores beside an open tab of this one. */
async function connect(): Promise<IDBPDatabase> {
  const database = await openDB(NAME, undefined, {
    upgrade(fresh) {
      for (const name of STORES) {
        const store = fresh.createObjectStore(name);
        if (name !== 'results') continue;
        store.createIndex('time', 'value.time');
        store.createIndex('daily', 'value.daily');
      }
    },
    blocking() {
      database.close();
      connection = undefined;
    },
    terminated() {
      connection = undefined;
    },
  });
  return database;
}

async function begin(stores: readonly Store[], mode: IDBTransactionMode): Promise<Transaction> {
  try {
    return (await (connection ??= connect())).transaction([...stores], mode) as Transaction;
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

/** Runs `work` in one transaction: all of it is stored, or none. It may await only requests. */
export async function transact<T>(
  stores: readonly Store[],
  mode: 'readonly' | 'readwrite',
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const transaction = await begin(stores, mode);
  const working = work(transaction).catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // A failed request has aborted it already.
    }
    throw error;
  });
  const [worked, done] = await Promise.allSettled([working, transaction.done]);
  if (worked.status === 'rejected') throw transaction.error ?? worked.reason;
  if (done.status === 'rejected') throw transaction.error ?? done.reason;
  return worked.value;
}

/** One at a time, so that each sees what the last left unsaved. Other tabs wait on the database. */
export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const turn = queue.then(task);
  queue = turn.catch(() => {});
  return turn;
}

/** Calls `listener` after any tab changes one of `stores`. Returns the way to stop. */
export function watch(stores: readonly Store[], listener: () => unknown): () => void {
  const watcher = { stores, listener };
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export function tellThisTab(changed: readonly Store[] = STORES): void {
  for (const { stores, listener } of watchers) {
    if (stores.some((store) => changed.includes(store))) listener();
  }
}

/** The message is only a hint to read again: the database is the one truth. */
export function tellEveryTab(changed: readonly Store[]): void {
  if (changed.length === 0) return;
  channel?.postMessage(changed);
  tellThisTab(changed);
}

export function listenToOtherTabs(): void {
  channel = new BroadcastChannel(NAME);
  channel.addEventListener('message', ({ data }: MessageEvent<Store[]>) => tellThisTab(data));
}
