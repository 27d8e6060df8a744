// What opens over the screen from a link or a file, and leaves an unfinished match as it is.

import { MATCH_MARK, type MatchRecord } from '@boneyard/engine';
import { createAtom } from '@xstate/store';
import { DAILY_MARK } from '../features/daily/link.ts';
import { LESSON_MARK } from '../features/lessons/link.ts';
import type { Result } from '../services/storage/index.ts';
import { noteShown } from './session.ts';

export type Opened =
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'link' | 'lesson'; readonly fragment: string }
  | { readonly kind: 'record'; readonly record: MatchRecord; readonly result?: Result };

export const opened = createAtom<Opened | undefined>(undefined);

export function openLink(fragment: string): void {
  if (fragment.startsWith(DAILY_MARK))
    opened.set({ kind: 'daily', date: fragment.slice(DAILY_MARK.length) });
  else if (fragment.startsWith(LESSON_MARK)) opened.set({ kind: 'lesson', fragment });
  else if (fragment.startsWith(MATCH_MARK)) opened.set({ kind: 'link', fragment });
}

/** One of the player's own past matches comes with its result. */
export function openRecord(record: MatchRecord, result?: Result): void {
  noteShown('past match', result?.id);
  opened.set({ kind: 'record', record, result });
}

export function closeOpened(): void {
  opened.set(undefined);
}
