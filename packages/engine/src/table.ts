import { InputError, quote } from './errors.ts';

export const TABLE_IDS = [
  'classic-block',
  'classic-draw',
  'classic-fives',
  'club-block-2',
  'club-block-3',
  'club-block-4',
  'club-draw-2',
  'club-draw-3',
  'club-draw-4',
  'club-fives-2',
  'club-fives-3',
  'club-fives-4',
  'partners',
] as const;
export type TableId = (typeof TABLE_IDS)[number];

export const MAX_TARGET = 1000;

export interface Table {
  readonly id: TableId;
  readonly seats: number;
  readonly sides: number;
  readonly handSize: number;
  readonly draws: boolean;
  readonly countsFives: boolean;
  readonly hasSpinner: boolean;
  /** Whether later hands are opened by the last winner, rather than by the heaviest tile. */
  readonly winnerOpens: boolean;
  readonly lockPaysDifference: boolean;
  readonly target: number;
}

const CLASSIC = {
  seats: 2,
  sides: 2,
  handSize: 7,
  draws: false,
  countsFives: false,
  hasSpinner: false,
  winnerOpens: false,
  lockPaysDifference: false,
  target: 100,
};
const CLUB_2 = { ...CLASSIC, winnerOpens: true, lockPaysDifference: true };
const CLUB_3 = { ...CLUB_2, seats: 3, sides: 3, handSize: 5 };
const CLUB_4 = { ...CLUB_3, seats: 4, sides: 4 };
const DRAW = { draws: true };
const CLUB_FIVES = { draws: true, countsFives: true, hasSpinner: true, target: 150 };

const SETTINGS: Record<TableId, Omit<Table, 'id'>> = {
  'classic-block': CLASSIC,
  'classic-draw': { ...CLASSIC, ...DRAW },
  'classic-fives': { ...CLASSIC, ...DRAW, countsFives: true, lockPaysDifference: true },
  'club-block-2': CLUB_2,
  'club-block-3': CLUB_3,
  'club-block-4': CLUB_4,
  'club-draw-2': { ...CLUB_2, ...DRAW },
  'club-draw-3': { ...CLUB_3, ...DRAW },
  'club-draw-4': { ...CLUB_4, ...DRAW },
  'club-fives-2': { ...CLUB_2, ...CLUB_FIVES },
  'club-fives-3': { ...CLUB_3, ...CLUB_FIVES },
  'club-fives-4': { ...CLUB_4, ...CLUB_FIVES },
  partners: { ...CLASSIC, seats: 4, winnerOpens: true },
};

export const TABLES = Object.fromEntries(
  TABLE_IDS.map((id) => [id, { id, ...SETTINGS[id] }]),
) as Readonly<Record<TableId, Table>>;

/** Finds a table by its id, in any letter case. */
export function parseTable(text: string): Table {
  const id = TABLE_IDS.find((known) => known === text.trim().toLowerCase());
  if (!id) throw new InputError(`${quote(text)} is not a table: choose ${TABLE_IDS.join(', ')}`);
  return TABLES[id];
}

export function sideOf(table: Table, seat: number): number {
  return seat % table.sides;
}

export function seatsOf(table: Table): number[] {
  return Array.from({ length: table.seats }, (_, seat) => seat);
}

export function sidesOf(table: Table): number[] {
  return seatsOf(table).slice(0, table.sides);
}
