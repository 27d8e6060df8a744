// The one thing about the room that this person most needs to know now.

import {
  isPlaying,
  personIn,
  type RoomCommand,
  type RoomView,
  type ShownPerson,
} from '@boneyard/dealer/room';
import { plural, t } from '@lingui/core/macro';
import { alarmIn } from './alarm.ts';
import type { Room } from './context.ts';
import { formatCountdown, graceLeft, isHere, nameOf, namesOf, watchersOf } from './people.ts';

export interface Offer {
  readonly label: string;
  readonly command: RoomCommand;
}

export interface News {
  readonly kind: 'alarm' | 'offline' | 'question' | 'away' | 'calm';
  readonly text: string;
  readonly countdown?: string;
  readonly offers?: readonly Offer[];
}

/** What this person can do about another, during a match. */
export function offersAbout({ view, me }: Room, person: ShownPerson, now: number): Offer[] {
  const { id, seat, claim } = person;
  if (view.phase !== 'match' || id === me.id) return [];
  if (claim && isPlaying(me) && !claim.admittedBy.includes(me.id)) {
    return [
      { label: t`Refuse`, command: { type: 'deny', person: id } },
      { label: t`Let them in`, command: { type: 'admit', person: id } },
    ];
  }
  const isLongAway = graceLeft(person, now) === 0;
  if (isPlaying(me) && isPlaying(person) && isLongAway) {
    return [{ label: t`Let the computer play`, command: { type: 'giveSeat', person: id } }];
  }
  const mayClaim = me.seat === undefined && !me.claim && (isLongAway || person.absence);
  return mayClaim && seat !== undefined
    ? [{ label: t`Ask for the seat`, command: { type: 'claim', seat } }]
    : [];
}

const holderName = (view: RoomView, seat: number): string =>
  nameOf(personIn(view, seat) ?? { name: '', seat });

function questionIn(room: Room, now: number): News | undefined {
  const { view, me } = room;
  if (me.absence) {
    const offers = [{ label: t`Take my seat back`, command: { type: 'comeBack' } as const }];
    return { kind: 'question', text: t`The computer is playing for you`, offers };
  }
  if (me.claim) {
    const holder = holderName(view, me.claim.seat);
    return { kind: 'calm', text: t`You have asked for ${holder}’s seat. The others must agree.` };
  }
  // Watchers first, since a request for a seat is newer than the absence that led to it.
  for (const person of [...watchersOf(view), ...view.people]) {
    const offers = offersAbout(room, person, now);
    if (offers.length === 0) continue;
    const name = nameOf(person);
    if (!person.claim) return { kind: 'question', text: t`${name} is away`, offers };
    const holder = holderName(view, person.claim.seat);
    const text = t`${name} asks for ${holder}’s seat, and would see its tiles.`;
    return { kind: 'question', text, offers };
  }
  return undefined;
}

function absenceIn({ view, me }: Room, now: number): News | undefined {
  const away = view.people.find((person) => isPlaying(person) && !isHere(person));
  if (away) {
    const [name, left] = [nameOf(away), graceLeft(away, now)];
    const countdown = isPlaying(me) && left > 0 ? formatCountdown(left) : undefined;
    return { kind: 'away', text: t`${name} is away`, countdown };
  }
  const absent = view.people.filter(({ absence }) => absence);
  if (absent.length === 0) return undefined;
  const names = namesOf(absent);
  const text = view.match?.result
    ? t`No longer here: ${names}`
    : t`The computer plays for ${names}`;
  return { kind: 'away', text };
}

function calmOf({ view, me }: Room): News {
  if (me.seat === undefined) return { kind: 'calm', text: t`You are watching` };
  const watching = watchersOf(view).filter(isHere).length;
  const text =
    watching > 0
      ? plural(watching, { one: '# person is watching', other: '# people are watching' })
      : t`Everyone is here`;
  return { kind: 'calm', text };
}

/** The news that cannot wait, in the lobby as much as at the table. */
export function troubleIn({ kept, isOffline }: Room): News | undefined {
  if (alarmIn(kept)) return { kind: 'alarm', text: t`Do not trust this server` };
  return isOffline ? { kind: 'offline', text: t`Reconnecting… Nothing is lost.` } : undefined;
}

export function newsIn(room: Room, now: number): News {
  return troubleIn(room) ?? questionIn(room, now) ?? absenceIn(room, now) ?? calmOf(room);
}
