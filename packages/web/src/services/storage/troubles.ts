import { createAtom } from '@xstate/store';
import { checksumOf } from './checksum.ts';

export type Trouble = 'newer' | 'notLoaded' | 'twoVersions' | 'endedElsewhere';

/** What has gone wrong during this visit, in order. */
export const troubles = createAtom<readonly Trouble[]>([]);
/** A checksum of each damaged thing that has been met during this visit. */
export const damage = createAtom<readonly string[]>([]);

export function reportTrouble(trouble: Trouble): void {
  troubles.set((known) => [...known, trouble]);
}

/** For a trouble that lasts, and is met again at every read. */
export function reportOnce(trouble: Trouble): void {
  if (!troubles.get().includes(trouble)) reportTrouble(trouble);
}

export function reportDamage(text: string): void {
  const sum = checksumOf(text);
  damage.set((known) => (known.includes(sum) ? known : [...known, sum]));
}
