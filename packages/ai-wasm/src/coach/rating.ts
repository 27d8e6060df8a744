// A rating from a player's charges, as a share of what random plays would be charged. Weak
// opponents and sharp positions offer more to lose, and the share cancels that.
// `boneyard-arena fit-rating` writes the model.

import type { Table, TableId } from '@boneyard/engine';
import { LEVELS, type Level } from '../levels.ts';
import { shareOf, type Decisions } from './decisions.ts';
import FITTED from './rating-model.json' with { type: 'json' };

export interface TableModel {
  /** The rating that a share of 1 would cost, with no overlap. */
  readonly slope: number;
  /** How much less each further mistake costs. */
  readonly overlap: number;
  /** The share of Hard of release 1.0.0. */
  readonly anchor: number;
  /** The standard error of `slope`, as a share of it, between styles of play. */
  readonly slopeError: number;
  /** Each level's share. */
  readonly levels: Readonly<Record<Level, number>>;
}

export interface Rating {
  readonly rating: number;
  /** At 95%: the luck of which positions came up, and the model's own error. */
  readonly interval: readonly [number, number];
  readonly plays: number;
  readonly hands: number;
  /**
   * How many more hands like these would bring the interval under `WIDEST`. Until that is 0, the rating
   * is not fit to show. Null where `MOST_HANDS` would not do.
   */
  readonly handsNeeded: number | null;
  /** The level with the nearest rating. */
  readonly level: Level;
}

/** The rating of Hard of release 1.0.0. */
export const ANCHOR_RATING = 2000;
const Z_95 = 1.96;
/** The standard error, in Elo, from the anchor, a player's style and the opponents' level. */
const ANCHOR_ERROR = 50;
const WIDEST = 500;
const MOST_HANDS = 1000;
/** A few hands may happen to be alike, so their spread is pooled with this many typical ones. */
const PRIOR_HANDS = 4;
const PRIOR_SPREAD = 0.6;

/** House rules borrow the model of the table that they start from. */
function modelOf(table: Table): TableModel {
  return (FITTED as Record<TableId, TableModel>)[table.id];
}

export type Curve = Pick<TableModel, 'slope' | 'overlap' | 'anchor'>;

/** How far below the anchor a side stands that has this share. */
export function gapFor({ slope, overlap, anchor }: Curve, share: number): number {
  const excess = share - anchor;
  return (slope * excess) / (1 + overlap * Math.max(excess, 0));
}

function nearestLevel(model: TableModel, share: number): Level {
  const distance = (level: Level): number =>
    Math.abs(gapFor(model, model.levels[level]) - gapFor(model, share));
  return LEVELS.toSorted((a, b) => distance(a) - distance(b))[0]!;
}

/** The 95% interval of a rating, where its share has this standard error. */
function intervalOf(model: TableModel, share: number, shareError: number): [number, number] {
  const gap = gapFor(model, share);
  const ofModel = Z_95 * Math.hypot(model.slopeError * gap, ANCHOR_ERROR);
  const reach = (sign: number): number =>
    Math.hypot(gapFor(model, share + sign * Z_95 * shareError) - gap, ofModel);
  return [Math.round(ANCHOR_RATING - gap - reach(1)), Math.round(ANCHOR_RATING - gap + reach(-1))];
}

function handsUntilNarrow(intervalAfter: (more: number) => [number, number]): number | null {
  const isNarrowAfter = (more: number): boolean => {
    const [low, high] = intervalAfter(more);
    // Each bound may be rounded outwards by five when it is shown.
    return high - low < WIDEST - 10;
  };
  if (!isNarrowAfter(MOST_HANDS - 1)) return null;
  let more = 0;
  while (!isNarrowAfter(more)) more++;
  return more;
}

/**
 * Elo in matches at this table, for a side that plays like this in each of its seats. Nothing until
 * there has been a choice that mattered.
 */
export function ratingOf(
  table: Table,
  decisions: Decisions,
  model: TableModel = modelOf(table),
): Rating | undefined {
  const { hands, plays, atRandom, squares, randomSquares, products } = decisions;
  if (atRandom === 0) return undefined;
  const share = shareOf(decisions);
  const residuals = squares - 2 * share * products + share ** 2 * randomSquares;
  const scatter = Math.max(residuals, 0) / (atRandom / hands) ** 2;
  const variance = (scatter + PRIOR_HANDS * PRIOR_SPREAD ** 2) / (hands - 1 + PRIOR_HANDS);
  const intervalAfter = (more: number): [number, number] =>
    intervalOf(model, share, Math.sqrt(variance / (hands + more)));
  return {
    rating: Math.round(ANCHOR_RATING - gapFor(model, share)),
    interval: intervalAfter(0),
    plays,
    hands,
    handsNeeded: handsUntilNarrow(intervalAfter),
    level: nearestLevel(model, share),
  };
}

/** Each table has its own: the more a game turns on skill, the further apart the levels are. */
export function ratingOfLevel(table: Table, level: Level): number {
  const model = modelOf(table);
  return Math.round(ANCHOR_RATING - gapFor(model, model.levels[level]));
}

/** The opponents' level that makes the most even match. A partner is Hard, and loses nothing. */
export function evenLevelOf(table: Table, decisions: Decisions): Level {
  return nearestLevel(modelOf(table), (shareOf(decisions) * table.sides) / table.seats);
}
