// The one thing about the room that this person most needs to know now.

import { isPlaying, type Claim } from '@boneyard/dealer/room';
import { plural, t } from '@lingui/core/macro';
import { alarmIn } from './alarm.ts';
import type { Room } from './context.ts';
import { offersAbout, offersOfSeat, type Offer } from './offers.ts';
import {
  formatCountdown,
  graceLeft,
  holderName,
  isHere,
  nameOf,
  namesOf,
  watchersOf,
} from './people.ts';

export interface News {
  readonly kind: 'alarm' | 'offline' | 'question' | 'late' | 'away' | 'calm';
  readonly text: string;
  readonly countdown?: string;
  readonly offers?: readonly Offer[];
}

function claimNews({ answer }: Claim): News {
  const label = answer === 'refused' ? t`Keep watching` : t`Withdraw`;
  const offers = [{ label, command: { type: 'withdraw' } as const }];
  if (answer === 'refused') return { kind: 'question', text: t`The players said no`, offers };
  const text = answer
    ? t`You play from the next deal`
    : t`You have asked for a seat. The players must agree.`;
  return { kind: 'question', text, offers };
}

function ownSeatNews({ view, me }: Room): News | undefined {
  if (me.claim) return claimNews(me.claim);
  const offers = [{ label: t`Take my seat back`, command: { type: 'comeBack' } as const }];
  if (me.lentSeat !== undefined) {
    const name = holderName(view, me.lentSeat);
    return { kind: 'question', text: t`${name} has your seat for now`, offers };
  }
  return me.absence && { kind: 'question', text: t`The computer is playing for you`, offers };
}

function questionIn(room: Room, now: number): News | undefined {
  const { view } = room;
  // Watchers first, since a request for a seat is newer than the absence that led to it.
  for (const person of [...watchersOf(view), ...view.people]) {
    const offers = offersAbout(room, person, now);
    if (offers.length === 0) continue;
    const name = nameOf(person);
    if (!person.claim) return { kind: 'question', text: t`${name} is away`, offers };
    const holder = holderName(view, person.claim.seat);
    const text = t`${name} asks for ${holder}’s seat, from the next deal.`;
    return { kind: 'question', text, offers };
  }
  return undefined;
}

/** It stays until this person next plays, so that someone who was offline is told too. */
function standInNews({ view, me }: Room): News | undefined {
  const { record, result } = view.match!;
  if (me.seat === undefined || result || !record.players[me.seat]!.changes?.at(-1)?.bot)
    return undefined;
  const text = view.setup.clock
    ? t`Time ran out: the computer played`
    : t`The computer played for you while you were away`;
  return { kind: 'late', text };
}

function arrivalIn({ view, me }: Room): News | undefined {
  const arrival = view.people.find(({ claim }) => claim?.answer === 'granted');
  if (!arrival) return undefined;
  const name = nameOf(arrival);
  const text =
    arrival.claim!.seat === me.seat
      ? t`${name} takes the seat back at the next deal`
      : t`${name} plays from the next deal`;
  return { kind: 'away', text };
}

function absenceIn({ view, me }: Room, now: number): News | undefined {
  const away = view.people.find((person) => isPlaying(person) && !isHere(person));
  if (away) {
    const [name, left] = [nameOf(away), graceLeft(away, now)];
    const countdown = isPlaying(me) && left > 0 ? formatCountdown(left) : undefined;
    return { kind: 'away', text: t`${name} is away`, countdown };
  }
  const absent = view.people.filter(({ absence, seat }) => absence && seat !== undefined);
  if (absent.length === 0) return undefined;
  const names = namesOf(absent);
  const text = view.match?.result
    ? t`No longer here: ${names}`
    : t`The computer plays for ${names}`;
  return { kind: 'away', text };
}

function calmOf(room: Room, now: number): News {
  const { view, me } = room;
  if (me.seat === undefined) {
    const [offer] = view.computers.flatMap((_, seat) => offersOfSeat(room, seat, now));
    return { kind: 'calm', text: t`You are watching`, offers: offer && [offer] };
  }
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
  return (
    troubleIn(room) ??
    ownSeatNews(room) ??
    questionIn(room, now) ??
    standInNews(room) ??
    arrivalIn(room) ??
    absenceIn(room, now) ??
    calmOf(room, now)
  );
}
