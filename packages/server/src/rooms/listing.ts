// How an entry changes the index of open tables. A row is added before its entry and removed after
// it, so a crash or a lost race can leave one too many, and never one too few.

import { isListed, takesStrangers, type Room } from '@boneyard/dealer/room';
import type { ListingRow } from '../store/store.ts';

const tableListed = (room: Room): string | undefined =>
  isListed(room) ? room.setup.table : undefined;

export function listingAdded(before: Room | undefined, after: Room): ListingRow | undefined {
  const isAdded = before
    ? isListed(after) && tableListed(before) !== after.setup.table
    : takesStrangers(after, after.time);
  const { id, setup, openSince, number } = after;
  return isAdded ? { room: id, table_id: setup.table, since: openSince!, number } : undefined;
}

export function listingRemoved(before: Room, after: Room): Omit<ListingRow, 'since'> | undefined {
  const table = tableListed(before);
  if (!table || table === tableListed(after)) return undefined;
  return { room: after.id, table_id: table, number: after.number };
}
