import { createAtom, type Atom } from '@xstate/store';
import { watch, type Store } from './database.ts';
import { read } from './access.ts';
import type { Entries } from './entries.ts';

interface Mirror<T> {
  readonly atom: Atom<T>;
  refresh(): Promise<void>;
}

/** A copy of something stored, for showing at once. It is read again after every change, and never written back. */
export function mirror<T>(
  stores: readonly Store[],
  load: (entries: Entries) => Promise<T>,
  initial: T,
): Mirror<T> {
  const atom = createAtom(initial, { compare: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  const refresh = async (): Promise<void> => atom.set(await read(stores, load));
  watch(stores, refresh);
  return { atom, refresh };
}
