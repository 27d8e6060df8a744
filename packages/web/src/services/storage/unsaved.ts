// What cannot be written waits in this tab's memory, and is written as soon as there is room.

import { inTurn, tellThisTab, type Store } from './database.ts';
import { placeOf, storesOf, writeNow, type Entries, type Write } from './entries.ts';
import type { PastMatch } from './result.ts';
import { retryLater, stopRetrying } from './retries.ts';

interface UnsavedWrite extends Write {
  /** What was stored when this tab began to keep its own. It shows whether another has written. */
  readonly base: unknown;
}

/** Keeps a value that could not be saved, where another tab has since changed its entry. */
type Reconcile = (entries: Entries, key: string, value: unknown) => Promise<void>;

export const unsavedWrites = new Map<string, UnsavedWrite>();
/** Results from rooms. They have no stored match to be made from again. */
export const unsavedResults = new Set<PastMatch>();

const reconcilers = new Map<Store, { stores: readonly Store[]; reconcile: Reconcile }>();

/** Whether closing this tab would lose anything. */
export function hasUnsaved(): boolean {
  return unsavedWrites.size > 0 || unsavedResults.size > 0;
}

export function reconcileWith(store: Store, stores: readonly Store[], reconcile: Reconcile): void {
  reconcilers.set(store, { stores, reconcile });
}

/** Call it in turn. When it rejects, the writes go on waiting. */
export async function writeUnsaved(): Promise<void> {
  if (unsavedWrites.size === 0) return;
  const stores = storesOf(unsavedWrites.values());
  const needed = stores.flatMap((store) => [store, ...(reconcilers.get(store)?.stores ?? [])]);
  await writeNow([...new Set(needed)], async (entries) => {
    for (const [place, { store, key, entry, base }] of unsavedWrites) {
      const isAsItWas = JSON.stringify(await entries.stored(store, key)) === JSON.stringify(base);
      if (isAsItWas) entries.writes.set(place, { store, key, entry });
      // Without a way to keep both, the one that was saved stands.
      else if (entry) await reconcilers.get(store)?.reconcile(entries, key, entry.value);
    }
  });
  unsavedWrites.clear();
  stopRetrying('writes');
  tellThisTab(stores);
}

/** The writes that `entries` has collected, each with what it would replace. */
export function writesToKeep(entries: Entries): Promise<UnsavedWrite[]> {
  const writes = Array.from(entries.writes, async ([place, write]) => {
    const earlier = unsavedWrites.get(place);
    return {
      ...write,
      base: earlier ? earlier.base : await entries.stored(write.store, write.key),
    };
  });
  return Promise.all(writes);
}

export function keepUnsaved(writes: readonly UnsavedWrite[], error: unknown): void {
  if (writes.length === 0) return;
  for (const write of writes) unsavedWrites.set(placeOf(write.store, write.key), write);
  retryLater('writes', () => inTurn(writeUnsaved), error);
  tellThisTab(storesOf(writes));
}
