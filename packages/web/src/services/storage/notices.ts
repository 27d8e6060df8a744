import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { notify } from '../../ui/notify.ts';
import { troubles, type Trouble } from './troubles.ts';

const TEXTS: Record<Trouble, MessageDescriptor> = {
  unavailable: msg`This browser is not letting Boneyard save. You can play, but nothing is kept once this page closes.`,
  full: msg`Storage is full, so this is not saved yet. You can play on: free some space, and keep this page open until then.`,
  damaged: msg`Some saved data could not be read. It has been set aside, and is part of your export.`,
  newer: msg`Some saved data is from a newer Boneyard, and has been left as it is. Reload to update.`,
  twoVersions: msg`A match went two ways in two tabs. Both versions are kept.`,
  endedElsewhere: msg`This match has ended in another tab.`,
};

/** Tells the player of each trouble once, earlier ones included. Call it once a language is active. */
export function announceTroubles(): void {
  let told = 0;
  const tell = (known: readonly Trouble[]): void => {
    for (const trouble of known.slice(told)) notify(i18n._(TEXTS[trouble]));
    told = known.length;
  };
  tell(troubles.get());
  troubles.subscribe(tell);
}
