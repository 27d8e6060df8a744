// An IndexedDB in memory, whose disk can fill and whose connections die with their tab.

import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';

const disks = new WeakMap();

// As in a browser, a full disk aborts the transaction, and deleting still works.
for (const method of ['put', 'delete']) {
  const write = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = function (...given) {
    const request = write.apply(this, given);
    const { transaction } = this;
    const disk = disks.get(transaction);
    if (disk?.isReadOnly || (disk?.isFull && method === 'put')) {
      request.addEventListener('success', () => transaction._abort('QuotaExceededError'));
    }
    return request;
  };
}

export class Disk {
  isFull = false;
  /** Whether no transaction can begin, as when Safari loses its connection to the database. */
  isLost = false;
  /** Whether not even a removal can be written. */
  isReadOnly = false;
  /** Each unfinished request to open, and each transaction, with the tab that it belongs to. */
  busy = new Map();
  #factory = new IDBFactory();

  #track(work, tab, endings) {
    this.busy.set(work, tab);
    for (const ending of endings) work.addEventListener(ending, () => this.busy.delete(work));
    return work;
  }

  factoryFor(tab) {
    const adopt = (database) => {
      const begin = database.transaction.bind(database);
      database.transaction = (...given) => {
        if (tab.isClosed || this.isLost) throw new DOMException('closed', 'InvalidStateError');
        const transaction = this.#track(begin(...given), tab, ['complete', 'abort']);
        disks.set(transaction, this);
        // The library keeps every finished transaction, and searches them all to start the next.
        const raw = database._rawDatabase;
        raw.transactions = raw.transactions.filter((each) => each._state !== 'finished');
        return transaction;
      };
    };
    return {
      open: (...given) => {
        const request = this.#track(this.#factory.open(...given), tab, ['success', 'error']);
        request.addEventListener('upgradeneeded', ({ oldVersion }) => {
          const { transaction } = request;
          if (this.isFull && oldVersion > 0) queueMicrotask(() => transaction.abort());
        });
        request.addEventListener('success', () => adopt(request.result));
        return request;
      },
    };
  }

  abortWorkOf(tab) {
    for (const [work, owner] of this.busy) {
      if (owner === tab && work._state !== 'finished' && work._state !== 'committing')
        work.abort?.();
    }
  }

  /** Uses the database as another program would. */
  async use(work, version, upgrade) {
    globalThis.indexedDB = this.#factory;
    const database = await openDB('boneyard', version, { upgrade });
    try {
      return await work(database);
    } finally {
      database.close();
    }
  }

  /** Every entry of a store, by its key. */
  read(store) {
    return this.use(async (database) => {
      const [keys, entries] = await Promise.all([
        database.getAllKeys(store),
        database.getAll(store),
      ]);
      return Object.fromEntries(keys.map((key, index) => [key, entries[index]]));
    });
  }

  write(store, key, entry) {
    return this.use((database) => database.put(store, entry, key));
  }
}
