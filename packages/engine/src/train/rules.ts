// Mexican Train's rules as data. This much is known before the game itself has loaded.

import { InputError } from '../errors.ts';
import { amount, choice } from '../rules.ts';
import { pipsIn, tilesOf } from '../tile.ts';

export const TRAIN_ID = 'mexican-train';

export const TRAIN_RANGES = {
  set: choice('double-twelve', 'double-nine'),
  seats: amount(2, 8, 4),
  tiles: amount(5, 18, 15),
  start: choice('train', 'tile'),
  doubles: choice('cover', 'free'),
  doubleBlank: amount(0, 100),
};

export type TrainRules = {
  readonly [Name in keyof typeof TRAIN_RANGES]: (typeof TRAIN_RANGES)[Name]['usual'];
};

export interface TrainTable {
  readonly game: 'train';
  readonly id: typeof TRAIN_ID;
  readonly rules: TrainRules;
  readonly house: Partial<TrainRules>;
  readonly seats: number;
  readonly sides: number;
  /** A target is a number of hands: at most one for each double. */
  readonly target: number;
  readonly maxTarget: number;
  readonly playsRight: false;
}

/** The usual deal at up to four seats, up to six, and more. */
const DEALS = { 'double-twelve': [15, 12, 10], 'double-nine': [10, 8, 6] };

/** Throws `InputError` when the set has too few tiles for the deal. */
export function trainTableWith(changes: Partial<TrainRules>): TrainTable {
  const defaults = Object.fromEntries(
    Object.entries(TRAIN_RANGES).map(([name, range]) => [name, range.usual]),
  ) as TrainRules;
  const { set, seats } = { ...defaults, ...changes };
  const usual = { ...defaults, tiles: DEALS[set][seats <= 4 ? 0 : seats <= 6 ? 1 : 2]! };
  const rules = { ...usual, ...changes };
  const [needed, available] = [seats * rules.tiles, tilesOf(set).length - 1];
  if (needed > available) throw new InputError({ code: 'dealTooLarge', needed, available });
  const house = Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => usual[name as keyof TrainRules] !== value),
  );
  const maxTarget = pipsIn(set).length;
  return {
    game: 'train',
    id: TRAIN_ID,
    rules,
    house,
    seats,
    sides: seats,
    target: 4,
    maxTarget,
    playsRight: false,
  };
}
