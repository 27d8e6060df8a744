// The named tables. No other code knows one table from another by its id.

import { DEFAULT_RULES, type House, type Rules } from './rules.ts';

export const REGIONS = [
  'anywhere',
  'north-america',
  'caribbean',
  'south-america',
  'britain',
] as const;
export type Region = (typeof REGIONS)[number];

export interface Listing {
  readonly rules: Rules;
  /** The usual target of a match. */
  readonly target: number;
  /** Where it is played. */
  readonly region: Region;
  /** The countries where it is the table to suggest, as ISO 3166 codes. */
  readonly countries: readonly string[];
  /** Whether the turn passes to the right, which changes only how the seats are shown. */
  readonly playsRight: boolean;
}

function anywhere(rules: House, target: number = 100): Listing {
  return {
    rules: { ...DEFAULT_RULES, ...rules },
    target,
    region: 'anywhere',
    countries: [],
    playsRight: false,
  };
}

function regional(region: Region, countries: string[], target: number, rules: House): Listing {
  const playsRight = region === 'caribbean' || region === 'south-america';
  return { ...anywhere(rules, target), region, countries, playsRight };
}

const CLUB_2: House = { award: 'difference' };
const CLUB_3: House = { ...CLUB_2, seats: 3, tiles: 5 };
const CLUB_4: House = { ...CLUB_3, seats: 4 };
const CLUB_FIVES: House = { draw: true, count: 'fives', spinner: true };
const PARTNERS: House = { seats: 4, partners: true };
const LOVE: House = { lock: 'seat', award: 'point', carry: 'tie', finish: 'love' };

export const LISTINGS = {
  'classic-block': anywhere({ lead: 'heaviest' }),
  'classic-draw': anywhere({ lead: 'heaviest', draw: true }),
  'classic-fives': anywhere({ lead: 'heaviest', draw: true, count: 'fives', award: 'difference' }),
  'club-block-2': anywhere(CLUB_2),
  'club-block-3': anywhere(CLUB_3),
  'club-block-4': anywhere(CLUB_4),
  'club-draw-2': anywhere({ ...CLUB_2, draw: true }),
  'club-draw-3': anywhere({ ...CLUB_3, draw: true }),
  'club-draw-4': anywhere({ ...CLUB_4, draw: true }),
  'club-fives-2': anywhere({ ...CLUB_2, ...CLUB_FIVES }, 150),
  'club-fives-3': anywhere({ ...CLUB_3, ...CLUB_FIVES }, 150),
  'club-fives-4': anywhere({ ...CLUB_4, ...CLUB_FIVES }, 150),
  partners: anywhere(PARTNERS),
  'partners-fives': regional('north-america', ['US'], 150, {
    ...PARTNERS,
    ...CLUB_FIVES,
    entry: 10,
  }),
  venezuelan: regional('south-america', ['VE', 'CO'], 100, { ...PARTNERS, lead: 'rotate' }),
  dominican: regional('caribbean', ['DO'], 200, {
    ...PARTNERS,
    lock: 'locker',
    award: 'all',
    outBothEnds: 25,
    allPass: 25,
    openingPass: 25,
  }),
  'puerto-rican': regional('caribbean', ['PR'], 500, {
    ...PARTNERS,
    award: 'all',
    firstHands: [100, 75, 50, 25],
    outBothEnds: 100,
    outBlank: 100,
  }),
  cuban: regional('caribbean', ['CU'], 100, {
    ...PARTNERS,
    set: 'double-nine',
    tiles: 10,
    lead: 'winning-side',
    lock: 'seat',
  }),
  'six-love': regional('caribbean', ['JM'], 6, { ...PARTNERS, ...LOVE, lead: 'winning-side' }),
  'cut-throat-3': regional('caribbean', [], 6, {
    ...LOVE,
    seats: 3,
    tiles: 9,
    set: 'no-double-blank',
  }),
  'cut-throat-4': regional('caribbean', [], 6, { ...LOVE, seats: 4 }),
  brazilian: regional('south-america', ['BR'], 6, {
    ...PARTNERS,
    tiles: 6,
    award: 'point',
    carry: 'tie',
    outDouble: 1,
    outBothEnds: 2,
    outDoubleBothEnds: 3,
  }),
  'fives-and-threes': regional('britain', ['GB'], 61, {
    count: 'fives-and-threes',
    first: 'lot',
    lead: 'rotate',
    lock: 'nobody',
    award: 'point',
    finish: 'exact',
  }),
};

export type LineTableId = keyof typeof LISTINGS;
export const LINE_TABLE_IDS = Object.keys(LISTINGS) as readonly LineTableId[];

export const TABLE_IDS = [...LINE_TABLE_IDS, 'mexican-train'] as const;
export type TableId = (typeof TABLE_IDS)[number];
