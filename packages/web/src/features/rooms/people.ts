// What a view says about the people in it.

import { ownersOf } from '@boneyard/dealer';
import { AWAY_TIME, type RoomView, type ShownPerson } from '@boneyard/dealer/room';
import { t } from '@lingui/core/macro';
import { formatList } from '../../i18n/formats.ts';
import { isolate } from '../../i18n/isolate.ts';
import { seatName } from '../../i18n/names.ts';
import type { Room } from './context.ts';

export function nameOf({ name, seat }: Pick<ShownPerson, 'name' | 'seat'>): string {
  if (name) return isolate(name);
  if (seat === undefined) return t`A watcher`;
  const number = seat + 1;
  return t`Player ${number}`;
}

/** Whoever has a seat in the match, as the table names them. */
export function holderName({ match }: RoomView, seat: number): string {
  return seatName(ownersOf(match!), seat);
}

export function namesOf(people: readonly Pick<ShownPerson, 'name' | 'seat'>[]): string {
  return formatList(people.map(nameOf));
}

export function watchersOf({ people }: RoomView): ShownPerson[] {
  return people.filter(({ seat }) => seat === undefined);
}

export const isHere = (person: ShownPerson): boolean => person.awaySince === undefined;

/** Milliseconds until their seat can be handed over or asked for. */
export function graceLeft({ awaySince }: ShownPerson, now: number): number {
  return awaySince === undefined ? Infinity : Math.max(0, awaySince + AWAY_TIME - now);
}

/** While this device is offline, the last view says nothing of who is here now. */
export function statusOf(
  person: ShownPerson,
  { me, isOffline }: Pick<Room, 'me' | 'isOffline'>,
): string {
  if (isOffline) return person.id === me.id ? t`Offline` : t`Status unknown`;
  if (person.lentSeat !== undefined) return t`Has lent their seat`;
  if (person.absence === 'left') return t`Left: the computer plays`;
  if (person.absence) return t`Away: the computer plays`;
  if (person.isBot) return isHere(person) ? t`Program` : `${t`Program`} · ${t`Away`}`;
  return isHere(person) ? t({ message: 'Here', context: 'person' }) : t`Away`;
}

/** Such as 1:05. */
export function formatCountdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
