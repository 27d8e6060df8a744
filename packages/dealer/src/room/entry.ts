// What a store keeps of each step of a room: the fields that changed. Reading judges nothing, so
// no later rule or limit can make a room unreadable. A change to `Room` needs a new version here.

import type { DealtMatch } from '../match.ts';
import { restoreMatch, saveMatch, type SavedMatch } from '../saved.ts';
import type { Room } from './room.ts';

export interface Entry {
  readonly version: 2;
  /** It holds the whole room, so nothing before it is needed. */
  readonly isWhole?: true;
  /** A field that is gone is null. */
  readonly room: Readonly<Record<string, unknown>>;
  /** Its `hands` are those from the index `from` on. */
  readonly match?: Partial<SavedMatch> & Pick<SavedMatch, 'hands'> & { readonly from: number };
}

function changedFields<Fields extends object>(
  before: Fields | undefined,
  after: Fields,
): Partial<Fields> {
  const changed: Record<string, unknown> = {};
  for (const field in after) {
    if (after[field] !== before?.[field]) changed[field] = after[field] ?? null;
  }
  return changed as Partial<Fields>;
}

function matchChanges(before: DealtMatch | undefined, after: DealtMatch): Entry['match'] {
  if (before?.terms !== after.terms) return { ...saveMatch(after), from: 0 };
  const from = before.finished.length;
  const saved = saveMatch(after, from);
  return { ...changedFields(saveMatch(before, Infinity), saved), hands: saved.hands, from };
}

/** With no room before it, the entry is whole. */
export function entryOf(before: Room | undefined, after: Room): Entry {
  const { match, ...room } = changedFields(before, after);
  return {
    version: 2,
    isWhole: before ? undefined : true,
    room,
    match: match && matchChanges(before?.match, match),
  };
}

/** The room after some entries. With no room known, the first must be whole. Throws if they make no match. */
export function roomAfter(known: Room | undefined, entries: readonly Entry[]): Room {
  let room: Record<string, unknown> = { ...known };
  let saved: SavedMatch | undefined;
  for (const entry of entries) {
    if (entry.isWhole) room = {};
    for (const field in entry.room) room[field] = entry.room[field] ?? undefined;
    if (!entry.match) continue;
    const { from, hands, ...fields } = entry.match;
    const earlier = fields.terms ? undefined : (saved ?? saveMatch(known!.match!));
    const allHands = [...(earlier?.hands.slice(0, from) ?? []), ...hands];
    saved = { ...earlier, ...fields, hands: allHands } as SavedMatch;
  }
  if (saved) room.match = restoreMatch(saved, known?.match);
  return room as unknown as Room;
}
