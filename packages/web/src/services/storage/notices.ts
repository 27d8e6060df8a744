// What storage has to tell the player.

import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { dismiss, notify } from '../../ui/notify.ts';
import { watch } from './database.ts';
import { change } from './access.ts';
import { isNew } from './marks.ts';
import { checkPersistence, persistence } from './persistence.ts';
import { getResults } from './results.ts';
import { warning, type Warning } from './retries.ts';
import { damage, troubles, type Trouble } from './troubles.ts';

const TEXTS: Record<Warning | Trouble, MessageDescriptor> = {
  unavailable: msg`This browser is not letting Boneyard save. You can play, but nothing is kept once this page closes.`,
  full: msg`Storage is full, so this is not saved yet. You can play on: free some space, and keep this page open until then.`,
  newer: msg`Some saved data is from a newer Boneyard, and has been left as it is. Reload to update.`,
  notLoaded: msg`Part of the page could not be loaded. Reload to try again: a saved match is kept.`,
  twoVersions: msg`A match went two ways in two tabs. Both versions are kept.`,
  endedElsewhere: msg`This match has ended in another tab.`,
};
export const DAMAGED = msg`Some saved data could not be read. It has been set aside, and an export includes any that is from your matches.`;
export const AT_RISK = msg`Safari erases a site’s data after a week without a visit. To keep your results, export them from Statistics, add Boneyard to your Home Screen or Dock, and import them there.`;

const REMINDER_MS = 30 * 24 * 60 * 60 * 1000;

/** The notice goes when the warning no longer holds. */
function followWarning(): void {
  let shown: string | undefined;
  const tell = (now: Warning | undefined): void => {
    if (shown) dismiss(shown);
    shown = now && i18n._(TEXTS[now]);
    if (shown) notify(shown);
  };
  tell(warning.get());
  warning.subscribe(tell);
}

function followTroubles(): void {
  let seen = 0;
  const tell = (known: readonly Trouble[]): void => {
    for (const trouble of known.slice(seen)) notify(i18n._(TEXTS[trouble]));
    seen = known.length;
  };
  tell(troubles.get());
  troubles.subscribe(tell);
}

/** A damaged entry stays where it is, so without a mark it would be announced at every visit. */
function followDamage(): void {
  let seen = 0;
  const tell = async (known: readonly string[]): Promise<void> => {
    const met = known.slice(seen);
    seen = known.length;
    if (met.length === 0) return;
    const areNew = await change(['takenUp'], (entries) =>
      Promise.all(met.map((sum) => isNew(entries, `damage ${sum}`))),
    );
    if (areNew.includes(true)) notify(i18n._(DAMAGED));
  };
  void tell(damage.get());
  damage.subscribe((known) => void tell(known));
}

/** From the first result on, and then once a month. */
async function warnIfAtRisk(): Promise<void> {
  if ((await getResults(1)).length === 0) return;
  await checkPersistence();
  if (persistence.get() !== 'atRisk' || document.visibilityState !== 'visible') return;
  const isDue = await change(['facts'], async (entries) => {
    const last = await entries.get('facts', 'warnedAt', v.number());
    if (last !== undefined && Date.now() - last < REMINDER_MS) return false;
    entries.put('facts', 'warnedAt', Date.now());
    return true;
  });
  if (isDue) notify(i18n._(AT_RISK));
}

/** Tells the player of each trouble, earlier ones included. Call it once a language is active. */
export function announceTroubles(): void {
  followWarning();
  followTroubles();
  followDamage();
  watch(['tally'], warnIfAtRisk);
  void warnIfAtRisk();
}
