// A room that anyone may join.

import { ARRIVAL_TIME, BAR_TIME, OPEN_TABLE_CLOCK } from './limits.ts';
import { freeSeats, isConnected, personWith, type Person, type Room } from './room.ts';

const BARS_KEPT = 100;

/** Strangers get a clock, which the host may then change. */
export function setOpen(room: Room, isOpen: boolean): Room {
  if (!isOpen) return { ...room, openSince: undefined };
  const setup = { ...room.setup, clock: room.setup.clock ?? OPEN_TABLE_CLOCK };
  return { ...room, setup, openSince: room.openSince ?? room.time };
}

function hostAwaitingGuests(room: Room): Person | undefined {
  const hasPlace = room.openSince !== undefined && room.phase === 'lobby';
  return hasPlace && freeSeats(room).length > 0 ? personWith(room, room.host) : undefined;
}

export function isListed(room: Room): boolean {
  const host = hostAwaitingGuests(room);
  return host !== undefined && isConnected(host);
}

/** Also just after it was made, before its host has connected: two who look at once must meet. */
export function takesStrangers(room: Room, now: number): boolean {
  const host = hostAwaitingGuests(room);
  if (!host) return false;
  return isConnected(host) || (host.seenAt === room.openSince && now < host.seenAt + ARRIVAL_TIME);
}

export function isBarred({ barred = [] }: Room, marks: readonly string[], now: number): boolean {
  return barred.some(({ mark, until }) => until > now && marks.includes(mark));
}

/** A mark that someone who stays has too, such as a club's one address, bars nobody. */
export function bar(room: Room, removed: Person): Room {
  if (room.openSince === undefined) return room;
  const shared = room.people.flatMap(({ id, marks = [] }) => (id === removed.id ? [] : marks));
  const added = (removed.marks ?? [])
    .filter((mark) => !shared.includes(mark))
    .map((mark) => ({ mark, until: room.time + BAR_TIME }));
  const standing = room.barred?.filter(({ until }) => until > room.time) ?? [];
  return { ...room, barred: [...standing, ...added].slice(-BARS_KEPT) };
}
