import { tilesOf } from './tile.ts';

export interface Choice<T> {
  readonly kind: 'choice';
  readonly values: readonly T[];
  readonly usual: T;
}
export interface Amount {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  readonly usual: number;
}
interface Amounts {
  readonly kind: 'list';
  /** The most numbers that it may hold. */
  readonly length: number;
  readonly min: number;
  readonly max: number;
  readonly usual: readonly number[];
}
export type RuleRange = Choice<string | number | boolean> | Amount | Amounts;

export function choice<const T>(...values: readonly [T, ...T[]]): Choice<T> {
  return { kind: 'choice', values, usual: values[0] };
}

export function amount(min: number, max: number, usual: number = min): Amount {
  return { kind: 'number', min, max, usual };
}

const BONUS = amount(0, 100);
const BONUS_BY_HAND: Amounts = { ...BONUS, kind: 'list', length: 4, usual: [] };

/** Every rule, what it allows and its default. The type, the schema and the errors follow from it. */
export const RULE_RANGES = {
  set: choice('double-six', 'no-double-blank', 'double-nine'),
  seats: choice<number>(2, 3, 4),
  partners: choice(false, true),
  tiles: amount(5, 14, 7),
  draw: choice(false, true),
  spinner: choice(false, true),
  count: choice('none', 'fives', 'fives-and-threes'),
  first: choice('heaviest', 'lot'),
  lead: choice('winner', 'winning-side', 'heaviest', 'rotate'),
  lock: choice('side', 'seat', 'locker', 'nobody'),
  award: choice('others', 'difference', 'all', 'point'),
  carry: choice('none', 'tie', 'one-all'),
  outBothEnds: BONUS,
  outDouble: BONUS,
  outDoubleBothEnds: BONUS,
  outBlank: BONUS,
  allPass: BONUS,
  openingPass: BONUS,
  firstHands: BONUS_BY_HAND,
  entry: amount(0, 50),
  finish: choice('reach', 'exact', 'love'),
};

export type RuleName = keyof typeof RULE_RANGES;
export type Rules = { readonly [Name in RuleName]: (typeof RULE_RANGES)[Name]['usual'] };
/** The rules that differ from a line table's own. */
export type House = Partial<Rules>;

export const RULE_NAMES = Object.keys(RULE_RANGES) as readonly RuleName[];

export const DEFAULT_RULES = Object.fromEntries(
  RULE_NAMES.map((name) => [name, RULE_RANGES[name].usual]),
) as Rules;

export function differingRules(a: Rules, b: Rules): RuleName[] {
  return RULE_NAMES.filter((name) => String(a[name]) !== String(b[name]));
}

/** The rules among `rules` that differ from `base`. */
export function differences(rules: Rules, base: Rules): House {
  return Object.fromEntries(differingRules(rules, base).map((name) => [name, rules[name]]));
}

interface Refusal {
  readonly rules: readonly RuleName[];
  readonly applies: (rules: Rules) => boolean;
}

function refuse(rules: readonly RuleName[], applies: Refusal['applies']): Refusal {
  return { rules, applies };
}

export const MOST_TILES_AT_NINE = 10;
const isNine = (rules: Rules): boolean => rules.set === 'double-nine';
const paysPips = (rules: Rules): boolean => rules.award !== 'point';
const isLove = (rules: Rules): boolean => rules.finish === 'love';

const REFUSALS = {
  tooFewTiles: refuse(['tiles', 'seats', 'set'], (r) => r.tiles * r.seats > tilesOf(r.set).length),
  partnersNeedFour: refuse(['partners', 'seats'], (r) => r.partners && r.seats !== 4),
  sideNeedsPartners: refuse(['lead', 'partners'], (r) => r.lead === 'winning-side' && !r.partners),
  nineWithDraw: refuse(['set', 'draw'], (r) => isNine(r) && r.draw),
  nineWithSpinner: refuse(['set', 'spinner'], (r) => isNine(r) && r.spinner),
  nineWithCount: refuse(['set', 'count'], (r) => isNine(r) && r.count !== 'none'),
  nineWithTiles: refuse(['set', 'tiles'], (r) => isNine(r) && r.tiles > MOST_TILES_AT_NINE),
  carryNeedsPoint: refuse(['carry', 'award'], (r) => r.carry !== 'none' && paysPips(r)),
  finishNeedsPoint: refuse(['finish', 'award'], (r) => r.finish !== 'reach' && paysPips(r)),
  entryWithPoint: refuse(['entry', 'award'], (r) => r.entry > 0 && !paysPips(r)),
  loveWithCount: refuse(['finish', 'count'], (r) => isLove(r) && r.count !== 'none'),
  loveWithAllPass: refuse(['finish', 'allPass'], (r) => isLove(r) && r.allPass > 0),
  loveWithOpeningPass: refuse(['finish', 'openingPass'], (r) => isLove(r) && r.openingPass > 0),
};

export type ConflictCode = keyof typeof REFUSALS;

/** A combination of rules that is refused, and the rules that take part in it. */
export interface Conflict {
  readonly code: ConflictCode;
  readonly rules: readonly RuleName[];
}

export function conflictsOf(rules: Rules): Conflict[] {
  return Object.entries(REFUSALS)
    .filter(([, refusal]) => refusal.applies(rules))
    .map(([code, refusal]) => ({ code: code as ConflictCode, rules: refusal.rules }));
}
