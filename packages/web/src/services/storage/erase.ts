import { STORES, traitsOfStore } from './database.ts';
import { firstReleaseData, isSetAside, slotNameOf } from './first-release/keys.ts';
import { transactOrFail } from './transact.ts';

/** Erases the past matches, all that was made from them, and what was set aside. */
export async function eraseData(): Promise<void> {
  const erased = STORES.filter((store) => traitsOfStore(store).isErased);
  await transactOrFail((entries) => Promise.all(erased.map((store) => entries.clear(store))));
  for (const [key] of firstReleaseData()) {
    if (isSetAside(key) || slotNameOf(key) === 'statistics') localStorage.removeItem(key);
  }
}
