// The server's side of the cut: the seal, then every hash, then every part.

import { chainFrom, hash, seatsOf, sidesOf, tableOf } from '@boneyard/engine';
import { openMatch } from '../match.ts';
import type { Computer, Seat } from '../terms.ts';
import { clearAbsent } from './lobby.ts';
import { refuse } from './refusal.ts';
import { inPhase, personIn, type Cut, type Outcome, type Person, type Room } from './room.ts';

/** A stronger stand-in would be a help to whoever let the clock run out, and a weaker a penalty. */
export const STAND_IN_LEVEL = 'medium';

export function start(room: Room): Outcome {
  const next = room.phase === 'match' ? clearAbsent(room) : room;
  if (next.people.every((person) => person.seat === undefined)) return refuse('nobodySeated');
  return { ...inPhase(next, 'cut'), missing: [] };
}

export function seal(
  room: Room,
  secret: string,
  builds: Readonly<Record<string, string>>,
): Outcome {
  if (room.phase !== 'cut' || room.cut) return refuse('notNow');
  const computerOf = (bot: string): Computer => ({ bot, build: builds[bot]! });
  const seats = seatsOf(tableOf(room.setup)).map((seat): Seat => {
    const person = personIn(room, seat);
    if (person) return { name: person.name };
    return { name: '', computer: computerOf(room.computers[seat] ?? room.setup.level) };
  });
  const none = seats.map(() => null);
  const cut = {
    secret,
    seal: chainFrom(secret)[0]!,
    since: room.time,
    seats,
    hashes: none,
    parts: none,
  };
  return { ...inPhase(room, 'cut'), cut, standIn: computerOf(STAND_IN_LEVEL) };
}

/** The seats that owe a hash, or, once all of those are in, a part. */
export function awaitedSeats({ seats, hashes, parts }: Cut): number[] {
  const lacking = (given: Cut['parts']): number[] =>
    seats.flatMap(({ computer }, seat) => (computer || given[seat] ? [] : seat));
  const unhashed = lacking(hashes);
  return unhashed.length > 0 ? unhashed : lacking(parts);
}

export function commit(room: Room, seat: number, partHash: string): Outcome {
  const { cut } = room;
  if (!cut || cut.hashes[seat]) return refuse('notNow');
  return { ...room, cut: { ...cut, hashes: cut.hashes.with(seat, partHash) } };
}

function deal(room: Room, { secret, seal: sealed, seats, parts }: Cut): Room {
  const { table, house, target } = room.setup;
  const cut = parts.filter((part) => part !== null).join('-');
  const id = sealed.slice(0, 16);
  const match = openMatch({ id, mode: { kind: 'room' }, table, house, target, cut, secret, seats });
  const sides = sidesOf(match.match.table);
  const holders = seats.map(({ computer }, seat) => computer?.bot ?? personIn(room, seat)!.id);
  const lineUp = `${sides.length}:${holders.join()}`;
  const tally = lineUp === room.lineUp ? room.tally : sides.map(() => 0);
  return {
    ...inPhase(room, 'match'),
    match,
    lineUp,
    tally,
    turnSince: room.time,
    actedAt: room.time,
  };
}

export function reveal(room: Room, seat: number, part: string): Outcome {
  const { cut } = room;
  const hasEveryHash = cut?.seats.every(({ computer }, each) => computer || cut.hashes[each]);
  if (!cut || !hasEveryHash || cut.parts[seat]) return refuse('notNow');
  if (hash(part) !== cut.hashes[seat]) return refuse('wrongPart');
  const next = { ...cut, parts: cut.parts.with(seat, part) };
  return awaitedSeats(next).length > 0 ? { ...room, cut: next } : deal(room, next);
}

/** Goes back to the lobby, and says whose parts did not come. The seal is never used again. */
export function failCut(room: Room, absent: readonly Person[]): Room {
  const missing = absent.map(({ seat, name }) => ({ seat: seat!, name }));
  return { ...inPhase(room, 'lobby'), missing };
}
