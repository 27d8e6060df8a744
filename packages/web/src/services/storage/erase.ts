import { hash } from '@boneyard/engine';
import { RESULT_STORES } from './add-results.ts';
import type { Store } from './database.ts';
import { changeOrFail } from './access.ts';
import type { Entries } from './entries.ts';
import { takeUpWhatIsNew } from './first-release/follow.ts';
import { firstReleaseData } from './first-release/keys.ts';
import { isSetAside, readSlot, slotNameOf } from './first-release/slots.ts';
import { isNew } from './marks.ts';
import { settleMatches } from './settle.ts';
import { summariesIn } from './waiting.ts';

const ERASED: readonly Store[] = [...RESULT_STORES, 'endings', 'aside', 'puzzles', 'reviews'];

async function clear(entries: Entries): Promise<void> {
  for (const store of ERASED) await entries.clear(store);
  for (const { id, isOver } of await summariesIn(entries))
    if (isOver) entries.remove('matches', id);
}

/**
 * Marks release 1.0.0's results, and what it set aside, as taken up: a tab of it may write them
 * back. Returns the keys that hold them.
 */
async function markAsErased(entries: Entries): Promise<string[]> {
  const erased = firstReleaseData().filter(
    ([key]) => isSetAside(key) || slotNameOf(key) === 'statistics',
  );
  const marks = erased.flatMap(([key, text]) => {
    const slot = readSlot(key, text);
    if (slot.kind !== 'results') return [`text ${hash(text)}`];
    return [
      ...slot.damaged.map((each) => `text ${hash(each)}`),
      ...slot.matches.map(({ result }) => `result ${result.id}`),
    ];
  });
  await Promise.all(marks.map((mark) => isNew(entries, mark)));
  return erased.map(([key]) => key);
}

/** Erases the past matches, all that was made from them, and what was set aside. */
export async function eraseData(): Promise<void> {
  // On a full disk nothing can be added, not even a mark, until this has made room.
  await changeOrFail([...ERASED, 'matches'], clear);
  await takeUpWhatIsNew();
  await settleMatches();
  const keys = await changeOrFail([...ERASED, 'matches', 'takenUp'], async (entries) => {
    await clear(entries);
    return markAsErased(entries);
  });
  for (const key of keys) localStorage.removeItem(key);
}
