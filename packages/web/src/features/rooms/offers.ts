// What this person can do about a seat during a match.

import { isPlaying, isWatcher, personIn } from '@boneyard/dealer/room';
import type { RoomCommand, ShownPerson } from '@boneyard/dealer/room';
import { t } from '@lingui/core/macro';
import type { Room } from './context.ts';
import { graceLeft } from './people.ts';

export interface Offer {
  readonly label: string;
  readonly command: RoomCommand;
}

/** A watcher may ask for a computer's seat, or that of someone who has left or is long away. */
export function offersOfSeat({ view, me }: Room, seat: number, now: number): Offer[] {
  const holder = personIn(view, seat);
  const isOpen = !holder || holder.absence !== undefined || graceLeft(holder, now) === 0;
  const isPromised = view.people.some(
    ({ claim }) => claim?.seat === seat && claim.answer === 'granted',
  );
  const mayAsk = isWatcher(me) && !me.claim && (me.borrowedSeat ?? seat) === seat;
  return view.phase === 'match' && mayAsk && isOpen && !isPromised
    ? [{ label: t`Ask for the seat`, command: { type: 'claim', seat } }]
    : [];
}

export function offersAbout(room: Room, person: ShownPerson, now: number): Offer[] {
  const { view, me } = room;
  const { id, seat, claim } = person;
  if (view.phase !== 'match' || id === me.id) return [];
  if (!isPlaying(me)) return seat === undefined ? [] : offersOfSeat(room, seat, now);
  // A single offer stands last, so letting in must not: it may follow that offer at once.
  if (claim && !claim.answer && !claim.admittedBy.includes(me.id)) {
    return [
      { label: t`Let them in`, command: { type: 'admit', person: id } },
      { label: t`Refuse`, command: { type: 'deny', person: id } },
    ];
  }
  return isPlaying(person) && graceLeft(person, now) === 0
    ? [{ label: t`Let the computer play`, command: { type: 'giveSeat', person: id } }]
    : [];
}
