import type { AnyHouse, EventKind, Table, TableId } from '@boneyard/engine';
import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';

const NAMES: Record<TableId, MessageDescriptor> = {
  'classic-block': msg`Classic Block`,
  'classic-draw': msg`Classic Draw`,
  'classic-fives': msg`Classic All Fives`,
  'club-block-2': msg`Club Block, 2 players`,
  'club-block-3': msg`Club Block, 3 players`,
  'club-block-4': msg`Club Block, 4 players`,
  'club-draw-2': msg`Club Draw, 2 players`,
  'club-draw-3': msg`Club Draw, 3 players`,
  'club-draw-4': msg`Club Draw, 4 players`,
  'club-fives-2': msg`Club All Fives, 2 players`,
  'club-fives-3': msg`Club All Fives, 3 players`,
  'club-fives-4': msg`Club All Fives, 4 players`,
  partners: msg({ message: 'Partners', context: 'game' }),
  'partners-fives': msg`Partners All Fives`,
  venezuelan: msg`Venezuelan`,
  dominican: msg`Dominican`,
  'puerto-rican': msg`Puerto Rican`,
  cuban: msg`Cuban`,
  'six-love': msg`Six-Love`,
  'cut-throat-4': msg`Cut-Throat, 4 players`,
  'cut-throat-3': msg`Cut-Throat, 3 players`,
  brazilian: msg`Brazilian`,
  'fives-and-threes': msg`Fives and Threes`,
  'mexican-train': msg`Mexican Train`,
};

interface Named {
  readonly id: TableId;
  readonly house?: AnyHouse;
}

/** The house rules that make it another game. At trains, any number of seats is usual. */
export function changesAt({ id, house = {} }: Named): [name: string, value: unknown][] {
  return Object.entries(house).filter(([name]) => id !== 'mexican-train' || name !== 'seats');
}

/** A table with house rules says so, since it is no longer the game of that name. */
export function tableName(table: Named): string {
  const name = i18n._(NAMES[table.id]);
  return changesAt(table).length > 0 ? t`${name} with house rules` : name;
}

const CLUB_NAMES: Partial<Record<TableId, MessageDescriptor>> = {
  'club-block-2': msg`Club Block`,
  'club-draw-2': msg`Club Draw`,
  'club-fives-2': msg`Club All Fives`,
};

/** The club tables differ only in their seats, so a list has each once, by its table for two. */
export const listingOf = (id: TableId): TableId => id.replace(/^(club-\w+)-\d$/, '$1-2') as TableId;

export const isListed = ({ id }: Named): boolean => listingOf(id) === id;

/** A table's name where the number of players is chosen beside it. */
export function familyName(table: Named): string {
  const family = Object.keys(table.house ?? {}).length === 0 && CLUB_NAMES[listingOf(table.id)];
  return family ? i18n._(family) : tableName(table);
}

const CLUB_BLOCK = msg`No drawing. The winner opens next, and a lock pays the difference.`;
const CLUB_DRAW = msg`Draw when stuck. The winner opens next, and a lock pays the difference.`;
const CLUB_FIVES = msg`Score when the ends add up to a five. The first double is the spinner.`;

const SUMMARIES: Record<TableId, MessageDescriptor> = {
  'classic-block': msg`No drawing: pass when stuck. The heaviest tile opens every hand.`,
  'classic-draw': msg`Draw when stuck. The heaviest tile opens every hand.`,
  'classic-fives': msg`Score when the ends add up to a five. Two ends only, with no spinner.`,
  'club-block-2': CLUB_BLOCK,
  'club-block-3': CLUB_BLOCK,
  'club-block-4': CLUB_BLOCK,
  'club-draw-2': CLUB_DRAW,
  'club-draw-3': CLUB_DRAW,
  'club-draw-4': CLUB_DRAW,
  'club-fives-2': CLUB_FIVES,
  'club-fives-3': CLUB_FIVES,
  'club-fives-4': CLUB_FIVES,
  partners: msg`Two against two, with every tile dealt. The winner opens next.`,
  'partners-fives': msg`All Fives with a partner and the spinner. It takes a larger score to get off 0.`,
  venezuelan: msg`Two against two. The opening goes round the table, whoever won.`,
  dominican: msg`Bonuses for capicúa and pase corrido. A lock is between two seats, and every pip counts.`,
  'puerto-rican': msg`Bonuses for capicúa, chuchazo and the first hands. Every pip counts.`,
  cuban: msg`Double-nine, with tiles that nobody sees. The winning side chooses who opens.`,
  'six-love': msg({
    message: 'A point a hand. Reach {target} before the other side scores, or both start again.',
  }),
  'cut-throat-4': msg({
    message: 'No partners. A point a hand: reach {target} while somebody is still on 0.',
  }),
  'cut-throat-3': msg({
    message: 'No partners and no 0-0. Reach {target} while somebody is still on 0.',
  }),
  brazilian: msg`A point for each hand, and more for going out on a double or on both ends.`,
  'fives-and-threes': msg`The pub game: score when the ends divide by five or three, and finish exactly.`,
  'mexican-train': msg`Everyone builds a train from one double, and the fewest pips win.`,
};

/** What sets one of the listed tables apart, in a line. */
export function tableSummary(id: TableId, target: number): string {
  const summary = { ...SUMMARIES[id], values: { target } };
  return i18n._(summary);
}

const REGIONS: Record<Table['region'], MessageDescriptor> = {
  anywhere: msg`Played everywhere`,
  'north-america': msg`North America`,
  caribbean: msg`The Caribbean`,
  'south-america': msg`South America`,
  britain: msg`Britain`,
};

export function regionName(region: Table['region']): string {
  return i18n._(REGIONS[region]);
}

/** From a code such as `DO`. */
export function countryName(code: string): string {
  return new Intl.DisplayNames(i18n.locale, { type: 'region' }).of(code) ?? code;
}

const EVENTS: Record<EventKind, MessageDescriptor> = {
  count: msg({ message: 'Count', context: 'event' }),
  award: msg({ message: 'Winning the hand', context: 'event' }),
  outBothEnds: msg`Capicúa`,
  outDouble: msg`Out on a double`,
  outDoubleBothEnds: msg`Out on a double at both ends`,
  outBlank: msg`Chuchazo`,
  firstHands: msg`Early hand bonus`,
  carry: msg`Carried over`,
  allPass: msg`Pase corrido`,
  openingPass: msg`Opening pass`,
  love: msg`Back to love`,
};

const JAMAICAN = { outBothEnds: msg({ message: 'Key', context: 'event' }) };
const LOCAL_EVENTS: Partial<Record<TableId, Partial<typeof EVENTS>>> = {
  'six-love': JAMAICAN,
  'cut-throat-3': JAMAICAN,
  'cut-throat-4': JAMAICAN,
  brazilian: {
    outDouble: msg`Carroça`,
    outBothEnds: msg`Lá-e-lô`,
    outDoubleBothEnds: msg`Cruzada`,
  },
};

/** What the players of a table call a score. */
export function eventName(kind: EventKind, { id }: Named): string {
  return i18n._(LOCAL_EVENTS[id]?.[kind] ?? EVENTS[kind]);
}
