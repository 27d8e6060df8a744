// The ways to read and change entries. Each either rejects when the database fails, or carries on in memory.

import { inTurn, tellThisTab, transact, type Store } from './database.ts';
import { Entries, writeNow, type Work } from './entries.ts';
import { retryLater } from './retries.ts';
import { keepUnsaved, unsavedWrites, writesToKeep, writeUnsaved } from './unsaved.ts';

function readNow<T>(stores: readonly Store[], work: Work<T>): Promise<T> {
  return transact(stores, 'readonly', (each) => work(new Entries(each, unsavedWrites)));
}

/** If it was `work` that failed, and not the database, its fault is thrown again here. */
function readMemory<T>(work: Work<T>): Promise<T> {
  return work(new Entries(undefined, unsavedWrites));
}

/** Rejects when the database cannot be read. Whatever `work` writes is dropped. */
export function readOrFail<T>(stores: readonly Store[], work: Work<T>): Promise<T> {
  return inTurn(() => readNow(stores, work));
}

/** While the database cannot be read, `work` sees only what waits in memory. */
export function read<T>(stores: readonly Store[], work: Work<T>): Promise<T> {
  return inTurn(async () => {
    try {
      return await readNow(stores, work);
    } catch (error) {
      const outcome = await readMemory(work);
      const again = (): Promise<void> => readOrFail(stores, work).then(() => tellThisTab(stores));
      retryLater(`read ${stores.join()}`, again, error);
      return outcome;
    }
  });
}

/** Changes entries in one transaction, and rejects when that cannot be stored. */
export function changeOrFail<T>(stores: readonly Store[], work: Work<T>): Promise<T> {
  return inTurn(async () => {
    // Erasing must work on a full disk, since it is a way to make room.
    await writeUnsaved().catch(() => {});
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
      const collect = async (entries: Entries) =>
        [await work(entries), await writesToKeep(entries)] as const;
      const [outcome, writes] = await readNow(stores, collect).catch(() => readMemory(collect));
      keepUnsaved(writes, error);
      return outcome;
    }
  });
}
