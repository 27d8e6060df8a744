// A seat changes person only at a deal, so that no two people see one hand.

import { apply } from '../apply.ts';
import { isConnected, isInPlay, personIn, withPerson, type Person, type Room } from './room.ts';

function seatClaimant(room: Room, person: Person): Room {
  const { seat } = person.claim!;
  const holder = personIn(room, seat);
  let next = room;
  if (holder) {
    const isOwner = holder.borrowedSeat === undefined;
    next = withPerson(next, holder.id, {
      seat: undefined,
      lentSeat: isOwner ? seat : undefined,
      absence: holder.absence === 'left' && isOwner ? 'left' : undefined,
    });
  }
  next = withPerson(next, person.id, {
    seat,
    claim: undefined,
    lentSeat: undefined,
    borrowedSeat: person.lentSeat === undefined ? seat : undefined,
  });
  if (!isInPlay(next)) return next;
  return { ...next, match: apply(next.match, seat, { type: 'takeSeat', name: person.name }).match };
}

/** Just before a deal, seats those who were granted a seat and are there to take it. */
export function seatClaimants(room: Room): Room {
  return room.people
    .filter((person) => person.claim?.answer === 'granted' && isConnected(person))
    .reduce(seatClaimant, room);
}
