// Copies release 1.0.0's data into the database. The store `takenUp` notes what has been copied,
// so that nothing is copied twice, and nothing comes back after the player has erased it.

import { hash } from '@boneyard/engine';
import { RESULT_STORES } from '../add-results.ts';
import { checksumOf } from '../checksum.ts';
import { changeOrFail } from '../access.ts';
import type { Entries } from '../entries.ts';
import { isNew } from '../marks.ts';
import { MATCH_STORES, setAside } from '../matches.ts';
import { reportDamage, reportOnce } from '../troubles.ts';
import { firstReleaseData } from './keys.ts';
import { isSetAside, readSlot, slotNameOf } from './slots.ts';
import { takeMatch, takeResults } from './take-matches.ts';
import { takeOldSettings, takeSettings } from './take-settings.ts';

const SLOT_NAMES = ['settings', 'statistics', 'match', 'daily', 'last-played'];

async function takeUnreadable(
  entries: Entries,
  key: string,
  text: string,
  trouble: 'damaged' | 'newer',
): Promise<void> {
  if (!(await isNew(entries, `text ${hash(text)}`))) return;
  setAside(entries, key, text);
  if (trouble === 'newer') reportOnce(trouble);
  else reportDamage(text);
}

async function takeUpIn(entries: Entries): Promise<void> {
  // Read inside the transaction, so that two tabs cannot take up an older state after a newer.
  const data = firstReleaseData();
  const slots = data
    .filter(([key]) => isSetAside(key) || SLOT_NAMES.includes(slotNameOf(key) ?? ''))
    .map(([key, text]) => ({ key, text, slot: readSlot(key, text) }));
  const results = slots.flatMap(({ slot }) => (slot.kind === 'results' ? slot.matches : []));
  await takeResults(entries, results);
  const isLastPlayed = (id: string): boolean =>
    slots.some(({ slot }) => slot.kind === 'lastPlayed' && slot.id === id);
  const now = Date.now();
  for (const { key, text, slot } of slots) {
    if (slot.kind === 'damaged' || slot.kind === 'newer') {
      await takeUnreadable(entries, key, text, slot.kind);
    } else if (slot.kind === 'results') {
      for (const each of slot.damaged) await takeUnreadable(entries, key, each, 'damaged');
    } else if (slot.kind === 'match') {
      // A visit opens on the match last played, or else on the one that is not a daily deal.
      await takeMatch(
        entries,
        slot,
        now - (isLastPlayed(slot.saved.id) ? 0 : slot.saved.daily ? 2 : 1),
      );
    } else if (slot.kind === 'settings' && !isSetAside(key)) {
      await takeSettings(entries, slot.settings);
    } else if (slot.kind === 'settings' && (await isNew(entries, `text ${hash(text)}`))) {
      await takeOldSettings(entries, slot.settings);
    }
  }
  entries.put('takenUp', 'checksum', checksumOf(String(data)));
}

export function takeUp(): Promise<void> {
  return changeOrFail(['takenUp', 'settings', ...MATCH_STORES, ...RESULT_STORES], takeUpIn);
}
