import { createAtom } from '@xstate/store';

export type Trouble = 'newer' | 'notLoaded' | 'twoVersions' | 'endedElsewhere';

/** What has gone wrong during this visit, in order. */
export const troubles = createAtom<readonly Trouble[]>([]);
/** A checksum of each damaged thing that has been met during this visit. */
export const damage = createAtom<readonly string[]>([]);

/** Tells one text from another, where nobody gains by a clash. FNV-1a: SHA-256 would delay the menu. */
export function checksumOf(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return `${text.length} ${sum}`;
}

/** A newer entry is met again at every read, so it is reported once. */
export function report(trouble: Trouble): void {
  troubles.set((known) =>
    trouble === 'newer' && known.includes(trouble) ? known : [...known, trouble],
  );
}

export function reportDamage(text: string): void {
  const sum = checksumOf(text);
  damage.set((known) => (known.includes(sum) ? known : [...known, sum]));
}
