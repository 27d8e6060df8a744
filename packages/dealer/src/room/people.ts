// Who is in a room: joining, connecting, going, and who is host.

import type { Newcomer } from './command.ts';
import { MAX_WATCHERS, TICKET_TIME } from './limits.ts';
import { distinctName, nameRefusal } from './name.ts';
import { isBarred, takesStrangers } from './open-table.ts';
import { refuse } from './refusal.ts';
import { freeSeats, isConnected, isInPlay, isWatcher, personWith, withPerson } from './room.ts';
import type { Departure, Outcome, Person, Room } from './room.ts';

const DEPARTURES_KEPT = 100;

function retireKey(room: Room, key: string, reason: Departure): Room {
  return { ...room, departed: [...room.departed, { key, reason }].slice(-DEPARTURES_KEPT) };
}

export function dismiss(room: Room, person: Person, reason: Departure): Room {
  const { [person.id]: _dropped, ...lastCommands } = room.lastCommands;
  return {
    ...retireKey(room, person.key, reason),
    people: room.people.filter(({ id }) => id !== person.id),
    talk: room.talk.filter((said) => said.person !== person.id),
    lastCommands,
  };
}

function isKnown(room: Room, key: string): boolean {
  return [...room.people, ...room.departed].some((each) => each.key === key);
}

/** Makes way for one more watcher. Otherwise fifty who once looked in would fill it for good. */
function makeWay(room: Room): Room | undefined {
  const watchers = room.people.filter(isWatcher);
  if (watchers.length < MAX_WATCHERS) return room;
  const [longestAway] = watchers
    .filter((watcher) => !isConnected(watcher))
    .toSorted((a, b) => a.seenAt - b.seenAt);
  return longestAway && dismiss(room, longestAway, 'left');
}

export function join(room: Room, { key, name, isBot, marks, isFromList }: Newcomer): Outcome {
  if (isKnown(room, key)) return refuse('stale');
  if (isBarred(room, marks ?? [], room.time)) return refuse('removed');
  if (isFromList && !takesStrangers(room, room.time)) return refuse('notOpen');
  const seat = room.phase === 'lobby' ? freeSeats(room)[0] : undefined;
  const open = seat === undefined ? makeWay(room) : room;
  if (!open) return refuse('full');
  const person = {
    id: room.number,
    key,
    name: distinctName(name, open.people),
    isBot,
    marks,
    seat,
    servers: [],
    seenAt: room.time,
  };
  return nameRefusal(name) ?? { ...open, people: [...open.people, person] };
}

export function offerMove(room: Room, person: Person, key: string): Room {
  return withPerson(room, person.id, { ticket: { key, until: room.time + TICKET_TIME } });
}

/** Gives a ticket's person a new secret, so that the old device and the ticket are spent. */
export function move(room: Room, ticketKey: string, key: string): Outcome {
  if (isKnown(room, key)) return refuse('stale');
  const person = room.people.find(({ ticket }) => ticket?.key === ticketKey);
  if (!person || person.ticket!.until <= room.time) return refuse('lapsed');
  const unseen = room.unseen.map((each) => (each.key === person.key ? { ...each, key } : each));
  const retired = retireKey({ ...room, unseen }, person.key, 'moved');
  return withPerson(retired, person.id, { key, ticket: undefined });
}

export function connect(room: Room, person: Person, server: string): Room {
  // The clock stands still in an empty room, and whoever returns to one gets a whole turn.
  const turnSince = room.people.some(isConnected) ? room.turnSince : room.time;
  return withPerson({ ...room, turnSince }, person.id, { servers: [...person.servers, server] });
}

export function disconnect(room: Room, person: Person, server: string): Room {
  const servers = person.servers.filter((each) => each !== server);
  return withPerson(room, person.id, { servers, seenAt: room.time });
}

/** Who would be host next. A program cannot be, nor a watcher during a match. */
export function heirOf(room: Room): Person | undefined {
  const present = room.people.filter((each) => isConnected(each) && !each.absence && !each.isBot);
  const seated = present.find((each) => each.seat !== undefined);
  return seated ?? (isInPlay(room) ? undefined : present[0]);
}

export function passHost(room: Room): Room {
  return { ...room, host: heirOf(room)?.id ?? room.host };
}

export function replaceHostWhoLeft(room: Room): Room {
  const host = personWith(room, room.host);
  return host && host.absence !== 'left' ? room : passHost(room);
}
