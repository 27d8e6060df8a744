// Whether the browser will keep what is stored. Safari deletes a site's data after seven days of
// use without a visit, unless the site is installed; and an installed one starts empty.

import { createAtom } from '@xstate/store';

/** 'kept' is the browser's promise. 'atRisk' is Safari without one. Others clear data only when the disk is short. */
type Persistence = 'unknown' | 'kept' | 'usual' | 'atRisk';

export const persistence = createAtom<Persistence>('unknown');

/** Every browser on an iPhone is Safari within, and gives this vendor. */
export const isSafari = (): boolean => navigator.vendor === 'Apple Computer, Inc.';
export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** Firefox alone asks the player, so it is asked only from a button that says why. */
export function asksThePlayer(): boolean {
  return navigator.userAgent.includes('Firefox/') && navigator.storage !== undefined;
}

function note(isKept: boolean | undefined): void {
  persistence.set(isKept ? 'kept' : isSafari() && !isInstalled() ? 'atRisk' : 'usual');
}

/** There is no `navigator.storage` over plain http, which counts as a refusal. */
export async function askToPersist(): Promise<void> {
  note(await navigator.storage?.persist?.().catch(() => false));
}

/** Finds the answer without ever raising a prompt. */
export async function checkPersistence(): Promise<void> {
  if (asksThePlayer()) note(await navigator.storage.persisted().catch(() => false));
  else await askToPersist();
}
