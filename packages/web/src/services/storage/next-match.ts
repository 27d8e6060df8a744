// The next match's secret and cut, so that its seal stays the same in every tab and after a reload.

import { chainFrom, freshSecret, tidyCut } from '@boneyard/engine';
import * as v from 'valibot';
import type { Entries } from './entries.ts';
import { transact, useLive } from './transact.ts';

const hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const chainSchema = v.object({ secret: hex, seal: hex });

export interface NextMatch {
  readonly seal: string;
  readonly cut: string;
}

/** Seals a match if there is none, so the seal that is shown is always the one that is kept. */
export async function nextMatchIn(entries: Entries): Promise<NextMatch & { secret: string }> {
  let chain = await entries.get('facts', 'nextChain', chainSchema);
  if (!chain) {
    const secret = freshSecret();
    chain = { secret, seal: chainFrom(secret)[0]! };
    entries.put('facts', 'nextChain', chain);
  }
  return { ...chain, cut: (await entries.get('facts', 'cut', v.string())) ?? '' };
}

/**
 * Uses up the secret and the cut before a tile is dealt, in a transaction that only removes: that
 * succeeds on a full disk. A secret that is stored even so would be dealt again, and is not used.
 */
export async function takeNextMatch(): Promise<{ secret: string; cut: string }> {
  const { secret, cut } = await transact(async (entries) => {
    const next = await nextMatchIn(entries);
    entries.remove('facts', 'nextChain');
    entries.remove('facts', 'cut');
    return next;
  });
  const left = await transact((entries) => entries.stored('facts', 'nextChain'));
  return { secret: JSON.stringify(left)?.includes(secret) ? freshSecret() : secret, cut };
}

export function setCut(typed: string): Promise<void> {
  return transact(async (entries) => entries.put('facts', 'cut', tidyCut(typed)));
}

export function useNextMatch(): NextMatch {
  const { seal = '', cut = '' } = useLive('next match', ['facts'], nextMatchIn) ?? {};
  return { seal, cut };
}
