// Setting the table: the rules, and who sits where.

import { InputError, seatsOf, tableOf } from '@boneyard/engine';
import type { Setup } from './command.ts';
import { seatClaimants } from './lending.ts';
import { MAX_WATCHERS } from './limits.ts';
import { distinctName, nameRefusal } from './name.ts';
import { dismiss } from './people.ts';
import { refuse, type RoomRefusal } from './refusal.ts';
import { freeSeats, inPhase, personIn, withPerson } from './room.ts';
import type { Outcome, Person, Room } from './room.ts';

export function rulesRefusal(setup: Setup): RoomRefusal | undefined {
  try {
    tableOf(setup);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return refuse('badRules', { message: error.message });
    throw error;
  }
}

const hasSeat = (room: Room, seat: number): boolean => seat < tableOf(room.setup).seats;

function withComputer(room: Room, seat: number, level?: string | null): Room {
  const computers = seatsOf(tableOf(room.setup)).map(
    (each) => (each === seat ? level : room.computers[each]) ?? null,
  );
  return { ...room, computers };
}

/** People whose seats are gone, then watchers, take the free seats. Whoever is left watches. */
export function setUp(room: Room, setup: Setup): Outcome {
  const refusal = rulesRefusal(setup);
  if (refusal) return refusal;
  const { seats } = tableOf(setup);
  let next: Room = { ...room, setup, computers: room.computers.slice(0, seats) };
  const displaced = room.people.filter(({ seat }) => seat !== undefined && seat >= seats);
  const watchers = room.people.filter(({ seat }) => seat === undefined);
  const hasGrown = seats > tableOf(room.setup).seats;
  for (const { id } of hasGrown ? watchers : displaced) {
    next = withPerson(next, id, { seat: freeSeats(next)[0] });
  }
  return next;
}

export function rename(room: Room, person: Person, name: string): Outcome {
  const others = room.people.filter(({ id }) => id !== person.id);
  return nameRefusal(name) ?? withPerson(room, person.id, { name: distinctName(name, others) });
}

export function sit(room: Room, person: Person, seat: number): Outcome {
  return freeSeats(room).includes(seat)
    ? withPerson(room, person.id, { seat })
    : refuse('seatTaken');
}

/** Whoever had the seat, a person or a computer, gets this person's old place. */
export function place(room: Room, person: Person, seat: number | undefined): Outcome {
  if (seat === undefined) {
    const watchers = room.people.filter((each) => each.seat === undefined);
    return watchers.length < MAX_WATCHERS ? withPerson(room, person.id, { seat }) : refuse('full');
  }
  if (!hasSeat(room, seat)) return refuse('seatTaken');
  const other = personIn(room, seat);
  let next = withComputer(room, seat);
  if (other) next = withPerson(next, other.id, { seat: person.seat });
  if (person.seat !== undefined) next = withComputer(next, person.seat, room.computers[seat]);
  return withPerson(next, person.id, { seat });
}

export function setComputer(room: Room, seat: number, level: string | undefined): Outcome {
  if (!hasSeat(room, seat) || personIn(room, seat)) return refuse('seatTaken');
  return withComputer(room, seat, level);
}

/** After a match, those who left are gone, those who are still away watch, and every loan ends. */
export function clearAbsent(ended: Room): Room {
  const people = ended.people.map((person) => ({ ...person, lastSeat: person.seat }));
  const room = seatClaimants({ ...ended, people });
  return room.people.reduce((next, person) => {
    if (person.absence === 'left') return dismiss(next, person, 'left');
    const seat = person.absence ? undefined : person.seat;
    return withPerson(seat === undefined ? next : withComputer(next, seat), person.id, {
      seat,
      lentSeat: undefined,
      borrowedSeat: undefined,
      absence: undefined,
      claim: undefined,
    });
  }, room);
}

export function toLobby(room: Room): Room {
  return inPhase(clearAbsent(room), 'lobby');
}
