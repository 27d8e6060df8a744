import type { Player } from '@boneyard/engine';
import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { charactersOf } from './characters.ts';
import { formatList } from './formats.ts';
import { isolate } from './isolate.ts';

const LEVEL_NAMES = {
  easy: msg({ message: 'Easy', context: 'level' }),
  casual: msg({ message: 'Casual', context: 'level' }),
  medium: msg({ message: 'Medium', context: 'level' }),
  skilled: msg({ message: 'Skilled', context: 'level' }),
  hard: msg({ message: 'Hard', context: 'level' }),
};

/** A record may name a bot that is not one of the levels. */
export function levelName(level: string): string {
  return Object.hasOwn(LEVEL_NAMES, level)
    ? i18n._(LEVEL_NAMES[level as keyof typeof LEVEL_NAMES])
    : level;
}

/** A projection's seat, or a record's player. */
export interface Occupant {
  readonly name: string;
  readonly computer?: { readonly bot: string };
  readonly bot?: string;
}

export interface Company<Each extends Occupant = Player> {
  readonly players: readonly Each[];
  /** The seat that is called "You". */
  readonly viewer?: number;
}

interface Seating {
  readonly seats: number;
  readonly sides: number;
}

/** Release 1.0.0 stored these English words as names. */
const STOCK_NAMES = ['Computer', 'Partner', 'West', 'North', 'East'];

const botOf = ({ computer, bot }: Occupant): string | undefined => computer?.bot ?? bot;

function givenName(occupant: Occupant): string {
  const isStock = botOf(occupant) ? STOCK_NAMES.includes(occupant.name) : occupant.name === 'You';
  return isStock ? '' : isolate(occupant.name);
}

/** A computer's character, or the name that a person gave, which may be empty. */
export function faceOf(
  seats: readonly Occupant[],
  seat: number,
): { name: string; animal?: string } {
  const character = charactersOf(seats.map(botOf))[seat];
  return { ...character, name: givenName(seats[seat]!) || (character?.name ?? '') };
}

/**
 * "You" for the viewer's own seat. Verbs agree with it in most languages, so a sentence about the
 * viewer needs a message of its own.
 */
export function seatName(seats: readonly Occupant[], seat: number, viewer?: number): string {
  const number = seat + 1;
  return seat === viewer ? t`You` : faceOf(seats, seat).name || t`Player ${number}`;
}

/** A seat's name, or Us and Them where there are partners. Without a viewer, both partners' names. */
export function sideName(
  table: Seating,
  seats: readonly Occupant[],
  side: number,
  viewer?: number,
): string {
  if (table.sides === table.seats) return seatName(seats, side, viewer);
  if (viewer !== undefined) return viewer % table.sides === side ? t`Us` : t`Them`;
  return formatList([side, side + table.sides].map((seat) => seatName(seats, seat)));
}
