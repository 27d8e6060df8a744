import { createAtom } from '@xstate/store';
import { checksumOf } from './checksum.ts';

export type Trouble = 'unavailable' | 'full' | 'newer' | 'twoVersions' | 'endedElsewhere';

/** What has gone wrong during this visit, each kind once. */
export const troubles = createAtom<readonly Trouble[]>([]);
/** A checksum of each damaged thing that has been met during this visit. */
export const damage = createAtom<readonly string[]>([]);

export function reportTrouble(trouble: Trouble): void {
  troubles.set((known) => (known.includes(trouble) ? known : [...known, trouble]));
}

export function reportDamage(text: string): void {
  const sum = checksumOf(text);
  damage.set((known) => (known.includes(sum) ? known : [...known, sum]));
}

export function isFull(error: unknown): boolean {
  return (error as Error | null)?.name === 'QuotaExceededError';
}

export function reportFailure(error: unknown): void {
  reportTrouble(isFull(error) ? 'full' : 'unavailable');
}

/** What could not be written has been, so the warning no longer holds. */
export function reportSaved(): void {
  troubles.set((known) => known.filter((each) => each !== 'full' && each !== 'unavailable'));
}
