// What storage has to tell the player.

import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ReadonlyAtom } from '@xstate/store';
import * as v from 'valibot';
import { dismiss, notify } from '../../ui/notify.ts';
import { watch } from './database.ts';
import { checkPersistence, persistence } from './persistence.ts';
import { getResults } from './results.ts';
import { transact, warning } from './transact.ts';
import { damage, troubles, type Trouble } from './troubles.ts';

const TEXTS: Record<'full' | 'unavailable' | Trouble, MessageDescriptor> = {
  unavailable: msg`This browser is not letting Boneyard save. You can play, but nothing is kept once this page closes.`,
  full: msg`Storage is full, so this is not saved yet. You can play on: free some space, and keep this page open until then.`,
  newer: msg`Some saved data is from a newer Boneyard, and has been left as it is. Reload to update.`,
  notLoaded: msg`Part of the page could not be loaded. Reload to try again: a saved match is kept.`,
  twoVersions: msg`A match went two ways in two tabs that could not save. The one that went further stands, and an export includes the other.`,
  endedElsewhere: msg`This match has ended in another tab.`,
};
export const DAMAGED = msg`Some saved data could not be read. It has been set aside, and an export includes any that is from your matches.`;
export const AT_RISK = msg`Safari erases a site’s data after a week without a visit. To keep your results, export them from Statistics, add Boneyard to your Home Screen or Dock, and import them there.`;

const REMINDER_MS = 30 * 24 * 60 * 60 * 1000;

/** Calls `tell` with the value now, and then with each change and the value before it. */
function follow<T>(atom: ReadonlyAtom<T>, tell: (now: T, before?: T) => unknown): void {
  let last = atom.get();
  tell(last);
  atom.subscribe((now) => {
    tell(now, last);
    last = now;
  });
}

/** A damaged entry stays where it is, so without a mark it would be announced at every visit. */
async function tellOfDamage(sum: string): Promise<void> {
  if (await transact((entries) => entries.isNew(`damage ${sum}`))) notify(i18n._(DAMAGED));
}

/** From the first result on, and then once a month. */
async function warnIfAtRisk(): Promise<void> {
  if ((await getResults(1)).length === 0) return;
  await checkPersistence();
  if (persistence.get() !== 'atRisk' || document.visibilityState !== 'visible') return;
  const isDue = await transact(async (entries) => {
    const last = await entries.get('facts', 'warnedAt', v.number());
    if (last !== undefined && Date.now() - last < REMINDER_MS) return false;
    entries.put('facts', 'warnedAt', Date.now());
    return true;
  });
  if (isDue) notify(i18n._(AT_RISK));
}

/** Tells the player of each trouble, earlier ones included. Call it once a language is active. */
export function announceTroubles(): void {
  follow(warning, (now, before) => {
    if (before) dismiss(i18n._(TEXTS[before]));
    if (now) notify(i18n._(TEXTS[now]));
  });
  follow(troubles, (now, before = []) => {
    for (const trouble of now.slice(before.length)) notify(i18n._(TEXTS[trouble]));
  });
  follow(damage, (now, before = []) => now.slice(before.length).map(tellOfDamage));
  watch(['tally'], warnIfAtRisk);
  void warnIfAtRisk();
}
