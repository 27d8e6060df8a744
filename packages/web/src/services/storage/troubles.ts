import { createAtom } from '@xstate/store';

export type Trouble =
  'unavailable' | 'full' | 'damaged' | 'newer' | 'twoVersions' | 'endedElsewhere';

/** What has gone wrong during this visit, each kind once. */
export const troubles = createAtom<readonly Trouble[]>([]);

export function reportTrouble(trouble: Trouble): void {
  troubles.set((known) => (known.includes(trouble) ? known : [...known, trouble]));
}

export function isFull(error: unknown): boolean {
  return (error as Error | null)?.name === 'QuotaExceededError';
}

export function reportFailure(error: unknown): void {
  reportTrouble(isFull(error) ? 'full' : 'unavailable');
}
