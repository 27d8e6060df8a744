// A rating from a player's charges, as a share of what random plays would be charged. Weak
// opponents and sharp positions offer more to lose, and the share cancels that.
// `boneyard-arena fit-rating` writes the model.

import type { Table, TableId } from '@boneyard/engine';
import { LEVELS, type Level } from '../levels.ts';
import { shareOf, type Decisions } from './decisions.ts';
import FITTED from './rating-model.json' with { type: 'json' };

export interface TableModel {
  /** The rating that a shortfall of 1 costs. */
  readonly slope: number;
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
   * is not fit to show. Null where the model's own error is wider than that.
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
/** A chance that one partner has thrown away cannot be lost again by the other. Set against duels. */
const PARTNERS_OVERLAP = 0.7;
/** About the standard error of a share from ten matches. The curve's steepness is taken over it. */
const SHARE_STEP = 0.05;
const WIDEST = 500;
/** A few hands may happen to be alike, so their spread is pooled with this many typical ones. */
const PRIOR_HANDS = 4;
const PRIOR_SPREAD = 0.6;

/** House rules borrow the model of the table that they start from. */
function modelOf(table: Table): TableModel {
  return (FITTED as Record<TableId, TableModel>)[table.id];
}

/** What a share above the anchor's counts for. The rating falls in proportion to it. */
export function shortfallOf({ rules }: Table, excess: number): number {
  return rules.partners ? excess / (1 + PARTNERS_OVERLAP * Math.max(excess, 0)) : excess;
}

/** How far below the anchor a side stands that has this share. */
function gapFor(table: Table, { slope, anchor }: TableModel, share: number): number {
  return slope * shortfallOf(table, share - anchor);
}

function nearestLevel({ levels }: TableModel, share: number): Level {
  const distance = (level: Level): number => Math.abs(levels[level] - share);
  return LEVELS.toSorted((a, b) => distance(a) - distance(b))[0]!;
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
  const gap = gapFor(table, model, share);
  const steepness = (gap - gapFor(table, model, share - SHARE_STEP)) / SHARE_STEP;
  const ofOneHand = steepness ** 2 * variance;
  const ofModel = (model.slopeError * gap) ** 2 + ANCHOR_ERROR ** 2;
  const error = Z_95 * Math.sqrt(ofOneHand / hands + ofModel);
  // Each bound may be rounded outwards by five when it is shown.
  const room = ((WIDEST - 10) / 2 / Z_95) ** 2 - ofModel;
  const rating = ANCHOR_RATING - gap;
  return {
    rating: Math.round(rating),
    interval: [Math.round(rating - error), Math.round(rating + error)],
    plays,
    hands,
    handsNeeded: room > 0 ? Math.max(Math.floor(ofOneHand / room) + 1 - hands, 0) : null,
    level: nearestLevel(model, share),
  };
}

/** Each table has its own: the more a game turns on skill, the further apart the levels are. */
export function ratingOfLevel(table: Table, level: Level): number {
  const model = modelOf(table);
  return Math.round(ANCHOR_RATING - gapFor(table, model, model.levels[level]));
}

/** The opponents' level that makes the most even match. A partner is Hard, and loses nothing. */
export function evenLevelOf(table: Table, decisions: Decisions): Level {
  return nearestLevel(modelOf(table), (shareOf(decisions) * table.sides) / table.seats);
}
