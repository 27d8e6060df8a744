// The store `takenUp` marks what has been dealt with, so that it is dealt with once. Erase leaves it.

import type { Entries } from './entries.ts';

/** True only the first time that it is asked about `mark`. */
export async function isNew(entries: Entries, mark: string): Promise<boolean> {
  if (await entries.raw('takenUp', mark)) return false;
  entries.put('takenUp', mark, true);
  return true;
}
