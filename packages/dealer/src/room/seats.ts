// Seats that go to the computer during a match, and requests for a seat from the next deal.

import { failCut } from './cut.ts';
import { dismiss } from './people.ts';
import { play } from './play.ts';
import { refuse } from './refusal.ts';
import { isConnected, isInPlay, isLongAway, isPlaying, isWatcher } from './room.ts';
import { personIn, standInFor, withPerson, type Outcome, type Person, type Room } from './room.ts';

function standIn(room: Room, person: Person, absence: Person['absence']): Outcome {
  const next = withPerson(room, person.id, { absence, claim: undefined });
  if (!isInPlay(next) || person.seat === undefined) return next;
  return play(next, person.seat, { type: 'giveSeat', computer: standInFor(next, person.seat) });
}

export function leave(room: Room, person: Person): Outcome {
  if (isWatcher(person) || room.phase === 'lobby') return dismiss(room, person, 'left');
  if (room.phase === 'cut') return dismiss(failCut(room, [person]), person, 'left');
  return person.absence === 'left' ? refuse('stale') : standIn(room, person, 'left');
}

export function giveSeat(room: Room, person: Person): Outcome {
  if (room.phase !== 'match' || !isPlaying(person)) return refuse('notNow');
  return isLongAway(room, person) ? standIn(room, person, 'away') : refuse('notAway');
}

/** Promises a seat from the next deal. Any other request for it lapses. */
function grant(room: Room, person: Person, seat: number): Room {
  const people = room.people.map((each) =>
    each.claim?.seat === seat ? { ...each, claim: undefined } : each,
  );
  const granted = { seat, admittedBy: [], answer: 'granted' } as const;
  return withPerson({ ...room, people }, person.id, { claim: granted, absence: undefined });
}

/** From the computer a seat comes back at once, and from another person at the next deal. */
export function comeBack(room: Room, person: Person): Outcome {
  if (person.lentSeat !== undefined) return grant(room, person, person.lentSeat);
  if (!person.absence) return refuse('notNow');
  const next = withPerson(room, person.id, { absence: undefined });
  if (!isInPlay(room)) return next;
  const isTheirTurn = room.match.match.hands.at(-1)!.turn === person.seat;
  const turnSince = isTheirTurn ? room.time : room.turnSince;
  return play({ ...next, turnSince }, person.seat, { type: 'takeSeat' });
}

/** A computer's seat, or that of someone who has left or is long away. */
function isClaimable(room: Room, seat: number): boolean {
  const holder = personIn(room, seat);
  return !holder || holder.absence !== undefined || isLongAway(room, holder);
}

export function claim(room: Room, person: Person, seat: number): Outcome {
  if (room.phase !== 'match' || !isWatcher(person)) return refuse('notNow');
  const isPromised = room.people.some(
    (each) => each.claim?.seat === seat && each.claim.answer === 'granted',
  );
  // Browsers hold the server to it that nobody has two seats in one match.
  const hadAnother = (person.borrowedSeat ?? seat) !== seat;
  if (!room.match!.seats[seat] || isPromised || hadAnother) return refuse('seatTaken');
  if (!isClaimable(room, seat)) return refuse('notAway');
  return withPerson(room, person.id, { claim: { seat, admittedBy: [] } });
}

export function withdraw(room: Room, person: Person): Outcome {
  return person.claim ? withPerson(room, person.id, { claim: undefined }) : refuse('stale');
}

export function admit(room: Room, person: Person, newcomer: Person): Outcome {
  const asked = newcomer.claim;
  if (!asked || asked.answer || asked.admittedBy.includes(person.id)) return refuse('stale');
  const admittedBy = [...asked.admittedBy, person.id];
  return withPerson(room, newcomer.id, { claim: { ...asked, admittedBy } });
}

export function deny(room: Room, newcomer: Person): Outcome {
  const asked = newcomer.claim;
  if (!asked || asked.answer) return refuse('stale');
  return withPerson(room, newcomer.id, { claim: { ...asked, answer: 'refused' } });
}

/** A watcher's claim lapses when the seat's person returns, and is granted once all who are here agree. */
export function settleClaims(room: Room): Outcome {
  for (const newcomer of room.people) {
    if (!newcomer.claim || !isWatcher(newcomer)) continue;
    const { seat, admittedBy, answer } = newcomer.claim;
    if (!isClaimable(room, seat)) {
      return settleClaims(withPerson(room, newcomer.id, { claim: undefined }));
    }
    const voters = room.people.filter((each) => isPlaying(each) && isConnected(each));
    if (answer || voters.length === 0 || voters.some(({ id }) => !admittedBy.includes(id)))
      continue;
    const holder = personIn(room, seat);
    const next = grant(room, newcomer, seat);
    // The computer finishes the hand.
    return holder && !holder.absence ? standIn(next, holder, 'away') : next;
  }
  return room;
}
