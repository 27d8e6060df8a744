// Seats that change hands during a match: to the computer, back again, or to a newcomer.

import { failCut } from './cut.ts';
import { dismiss } from './people.ts';
import { play } from './play.ts';
import { refuse } from './refusal.ts';
import { isConnected, isInPlay, isLongAway, isPlaying, personIn, withPerson } from './room.ts';
import type { Outcome, Person, Room } from './room.ts';

function standIn(room: Room, person: Person, absence: Person['absence']): Outcome {
  const next = withPerson(room, person.id, { absence });
  if (!isInPlay(next)) return next;
  return play(next, person.seat, { type: 'giveSeat', computer: room.standIn! });
}

export function leave(room: Room, person: Person): Outcome {
  if (person.seat === undefined || room.phase === 'lobby') return dismiss(room, person, 'left');
  if (room.phase === 'cut') return dismiss(failCut(room, [person]), person, 'left');
  return person.absence === 'left' ? refuse('stale') : standIn(room, person, 'left');
}

export function giveSeat(room: Room, person: Person): Outcome {
  if (room.phase !== 'match' || !isPlaying(person)) return refuse('notNow');
  return isLongAway(room, person) ? standIn(room, person, 'away') : refuse('notAway');
}

function takeSeat(room: Room, person: Person, seat: number): Outcome {
  const next = withPerson(room, person.id, { seat, absence: undefined, claim: undefined });
  if (!isInPlay(room)) return next;
  const isTheirTurn = room.match.match.hands.at(-1)!.turn === seat;
  const turnSince = isTheirTurn ? room.time : room.turnSince;
  const name = person.seat === seat ? undefined : person.name;
  return play({ ...next, turnSince }, seat, { type: 'takeSeat', name });
}

export function comeBack(room: Room, person: Person): Outcome {
  return person.absence ? takeSeat(room, person, person.seat!) : refuse('notNow');
}

/** Whoever takes a seat sees its tiles, so a moment's lost signal must not be enough. */
function isClaimable(room: Room, seat: number): boolean {
  const holder = personIn(room, seat);
  return holder !== undefined && (holder.absence !== undefined || isLongAway(room, holder));
}

export function claim(room: Room, person: Person, seat: number): Outcome {
  if (room.phase !== 'match' || person.seat !== undefined) return refuse('notNow');
  if (!personIn(room, seat)) return refuse('seatTaken');
  if (!isClaimable(room, seat)) return refuse('notAway');
  return withPerson(room, person.id, { claim: { seat, admittedBy: [] } });
}

export function admit(room: Room, person: Person, newcomer: Person): Outcome {
  const asked = newcomer.claim;
  if (!asked || asked.admittedBy.includes(person.id)) return refuse('stale');
  const admittedBy = [...asked.admittedBy, person.id];
  return withPerson(room, newcomer.id, { claim: { ...asked, admittedBy } });
}

export function deny(room: Room, newcomer: Person): Outcome {
  return newcomer.claim ? withPerson(room, newcomer.id, { claim: undefined }) : refuse('stale');
}

/** A claim lapses when the seat's person returns, and succeeds once all who are here agree. */
export function settleClaims(room: Room): Outcome {
  for (const newcomer of room.people) {
    if (!newcomer.claim) continue;
    const { seat, admittedBy } = newcomer.claim;
    if (!isClaimable(room, seat)) {
      return settleClaims(withPerson(room, newcomer.id, { claim: undefined }));
    }
    const voters = room.people.filter((each) => isPlaying(each) && isConnected(each));
    if (voters.length > 0 && voters.every(({ id }) => admittedBy.includes(id))) {
      const vacated = dismiss(room, personIn(room, seat)!, 'replaced');
      const people = vacated.people.map((each) =>
        each.claim?.seat === seat ? { ...each, claim: undefined } : each,
      );
      return takeSeat({ ...vacated, people }, newcomer, seat);
    }
  }
  return room;
}
