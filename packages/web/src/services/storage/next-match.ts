// The next match's secret and cut, so that its seal stays the same in every tab and after a reload.

import { chainFrom, freshSecret, tidyCut } from '@boneyard/engine';
import { useSelector } from '@xstate/store-react';
import * as v from 'valibot';
import { change } from './access.ts';
import type { Entries } from './entries.ts';
import { mirror } from './mirror.ts';

const hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const chainSchema = v.object({ secret: hex, seal: hex });

type Chain = v.InferOutput<typeof chainSchema>;

export interface NextMatch {
  readonly seal: string;
  readonly cut: string;
}

function sealAnother(entries: Entries): Chain {
  const secret = freshSecret();
  const chain = { secret, seal: chainFrom(secret)[0]! };
  entries.put('facts', 'nextChain', chain);
  return chain;
}

async function chainIn(entries: Entries): Promise<Chain> {
  return (await entries.get('facts', 'nextChain', chainSchema)) ?? sealAnother(entries);
}

async function cutIn(entries: Entries): Promise<string> {
  return (await entries.get('facts', 'cut', v.string())) ?? '';
}

export const nextMatch = mirror<NextMatch>(
  ['facts'],
  async (entries) => ({
    seal: (await entries.get('facts', 'nextChain', chainSchema))?.seal ?? '',
    cut: await cutIn(entries),
  }),
  { seal: '', cut: '' },
);

export async function sealNextMatch(): Promise<void> {
  await nextMatch.refresh();
  if (nextMatch.atom.get().seal) return;
  await change(['facts'], chainIn);
  await nextMatch.refresh();
}

/** Uses up the secret and the cut, in the transaction that stores their match. */
export async function takeNextMatch(entries: Entries): Promise<{ secret: string; cut: string }> {
  const taken = { secret: (await chainIn(entries)).secret, cut: await cutIn(entries) };
  sealAnother(entries);
  entries.remove('facts', 'cut');
  return taken;
}

export function setCut(typed: string): Promise<void> {
  return change(['facts'], async (entries) => entries.put('facts', 'cut', tidyCut(typed)));
}

export function useNextMatch(): NextMatch {
  return useSelector(nextMatch.atom, (next) => next);
}
