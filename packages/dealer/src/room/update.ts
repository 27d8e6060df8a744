// A connection is sent only what is new, so that a message does not grow with the match.

import type { RoomView } from './view.ts';

type Json = Readonly<Record<string, unknown>>;

/** Sets the value at a path, or with no value removes it. */
type Edit = readonly [path: readonly (string | number)[], value?: unknown];

export interface Update {
  /** The server's clock, which the view's times are read against. */
  readonly now: number;
  /** The first update after `enter` has one edit with an empty path: the whole view. */
  readonly edits: readonly Edit[];
}

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;

function collectEdits(before: unknown, after: unknown, path: Edit[0], edits: Edit[]): void {
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) {
    for (const [index, item] of after.entries()) {
      if (item !== before[index]) collectEdits(before[index], item, [...path, index], edits);
    }
  } else if (isObject(before) && isObject(after) && !Array.isArray(after)) {
    for (const key in after) {
      if (after[key] !== before[key]) collectEdits(before[key], after[key], [...path, key], edits);
    }
    for (const key in before) if (!(key in after)) edits.push([[...path, key]]);
  } else {
    edits.push(after === undefined ? [path] : [path, after]);
  }
}

export function updateOf(sent: RoomView | undefined, view: RoomView, now: number): Update {
  const edits: Edit[] = [];
  collectEdits(sent, view, [], edits);
  return { now, edits };
}

function edited(target: unknown, [[key, ...rest], value]: Edit): unknown {
  if (key === undefined) return value;
  const child = edited((target as Json)[key], [rest, value]);
  if (Array.isArray(target)) return target.toSpliced(Number(key), 1, child);
  const { [key]: _old, ...others } = target as Json;
  return child === undefined ? others : { ...(target as Json), [key]: child };
}

/** The view after an update. The parts that did not change keep their identity. */
export function applyUpdate(view: RoomView | undefined, update: Update): RoomView {
  return update.edits.reduce<unknown>(edited, view) as RoomView;
}
