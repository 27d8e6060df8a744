// A match that went two ways, in two tabs, is kept twice. Its versions share the start of their id.

import { freshSecret, type MatchRecord } from '@boneyard/engine';

const MARK = '~';

/** A match's deals and actions in order. */
export type ActionHistory = readonly string[];

export function originOf(id: string): string {
  return id.split(MARK)[0]!;
}

export function anotherVersionOf(id: string): string {
  return originOf(id) + MARK + freshSecret().slice(0, 6);
}

/** The ids of a match's later versions. */
export function laterVersionsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound(originOf(id) + MARK, originOf(id) + MARK + '\uffff');
}

export function historyOf({ hands, cut }: MatchRecord): ActionHistory {
  return [hands[0]?.seal ?? '', cut, ...hands.flatMap(({ actions }) => ['deal', ...actions])];
}

/** Whether `later` is `earlier` played on, or the same. */
export function continues(later: ActionHistory, earlier: ActionHistory): boolean {
  return earlier.every((step, index) => later[index] === step);
}
