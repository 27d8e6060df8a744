// This browser's rooms, with what their server says of them.

import { isGone, type Trouble } from '@boneyard/client';
import { MAX_LISTED, type Listing, type RoomSummary } from '@boneyard/dealer/room';
import { useQuery } from '../../services/query.ts';
import { keptRooms, reviseRoom, type RoomLabel } from '../../services/rooms/kept.ts';
import { askOnce } from '../../services/rooms/socket.ts';
import { refreshEvery } from './refresh.ts';

const REFRESH_MS = 15_000;

interface Place {
  readonly room: string;
  readonly secret: string;
}

export interface ListedRoom extends Place {
  readonly label: RoomLabel;
  /** Neither is there until the server has answered. */
  readonly summary?: RoomSummary;
  readonly refusal?: Trouble;
}

async function noteListing({ room, secret }: Place, listing: Listing): Promise<void> {
  const { refusal, result } = listing;
  if (result) await (await import('../../services/storage/settle.ts')).keepResult(result);
  if (refusal && !isGone(refusal)) return;
  const news = refusal
    ? { isSeated: false, hasLeft: false, goneAs: refusal.code }
    : { isOver: listing.summary.isOver };
  await reviseRoom(room, secret, (kept) => ({
    ...kept,
    label: kept.label && { ...kept.label, ...news },
  }));
}

async function fetchListings(places: Place[]): Promise<Map<string, Listing>> {
  const reply = await askOnce('list', { rooms: places });
  if (reply.refusal) return new Map();
  for (const [at, listing] of reply.rooms.entries()) await noteListing(places[at]!, listing);
  return new Map(reply.rooms.map((listing, at) => [places[at]!.room, listing]));
}

function urgencyOf({ summary }: ListedRoom): number {
  return summary ? Number(summary.isYourTurn) + Number(!summary.isOver && !summary.hasLeft) : 0;
}

/** Newest first, after those that are waiting. Only a seat, kept or left, is a reason to ask the server. */
export function useRoomList(): ListedRoom[] {
  const kept = [...(keptRooms.useAll() ?? [])]
    .flatMap(([room, { secret, label }]) => (label ? { room, secret, label } : []))
    .toSorted((a, b) => b.label.seenAt - a.label.seenAt);
  const asked = kept
    .filter(({ label }) => !label.goneAs && (label.isSeated || label.hasLeft))
    .slice(0, MAX_LISTED)
    .map(({ room, secret }) => ({ room, secret }))
    .toSorted((a, b) => a.room.localeCompare(b.room));
  const { data } = useQuery(
    asked.length === 0
      ? undefined
      : {
          key: `rooms ${JSON.stringify(asked)}`,
          load: () => fetchListings(asked),
          watch: refreshEvery(REFRESH_MS),
        },
  );
  return kept
    .map((each): ListedRoom => ({ ...each, ...data?.get(each.room) }))
    .toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
}
