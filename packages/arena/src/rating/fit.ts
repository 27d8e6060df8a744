import {
  addDecisions,
  gapFor,
  LEVELS,
  shareOf,
  type Curve,
  type Level,
  type TableModel,
} from '@boneyard/ai-wasm';
import { TABLES, type LineTableId } from '@boneyard/engine';
import { meanOf, sampleOf } from '../statistics.ts';
import type { Measurements, StyleData } from './measure.ts';
import type { LevelCharges } from './trials.ts';

/** Allowed for the model's own error: less where it was checked against duels. */
const SLOPE_ERROR = { checked: 0.1, unchecked: 0.2 };

/** A chance that one partner has thrown away cannot be lost again by the other. Set against duels. */
const OVERLAP = { alone: 0, partners: 0.7 };

export type Model = Record<LineTableId, TableModel>;

const mean = (values: readonly number[]): number => meanOf(sampleOf(values));
const rounded = (value: number): number => Number(value.toFixed(3));

const styleShare = ({ studies }: StyleData): number => shareOf(addDecisions(studies));

/** The factor on the tables' slopes at which the styles' ratings predict their total wins. */
function fitFactor(duels: readonly { data: StyleData; gap: number }[]): number {
  const surplusAt = (factor: number): number =>
    duels.reduce((sum, { data: { table, duel }, gap }) => {
      const expected = 1 / (1 + (TABLES[table].sides - 1) * 10 ** ((factor * gap) / 400));
      return sum + gap * duel.length * (mean(duel) - expected);
    }, 0);
  const candidates = Array.from({ length: 300 }, (_, index) => (index + 1) / 100);
  return candidates.find((factor) => surplusAt(factor) >= 0) ?? candidates.at(-1)!;
}

/** For the tables with no duels of their own. Partners have their own curve, and so their own factor. */
interface Factors {
  readonly alone: number;
  readonly partners: number;
}

const seatingOf = (table: LineTableId): keyof Factors =>
  TABLES[table].rules.partners ? 'partners' : 'alone';

/** A few hands can put the levels out of order, so a table's are pooled with this many typical ones. */
const PRIOR_HANDS = 20;

function levelsFrom(
  own: readonly LevelCharges[],
  all: readonly LevelCharges[],
): TableModel['levels'] {
  const shareIn = (hands: readonly LevelCharges[], level: Level): number =>
    mean(hands.map((hand) => hand[level])) / mean(hands.map((hand) => hand.random));
  const pooled = (level: Level): number =>
    (own.length * shareIn(own, level) + PRIOR_HANDS * shareIn(all, level)) /
    (own.length + PRIOR_HANDS);
  return Object.fromEntries(
    LEVELS.map((level) => [level, rounded(pooled(level))]),
  ) as TableModel['levels'];
}

/** What a share of 1 is worth in Elo, before any duel: the points that random plays lose in a hand. */
function rawSlopeOf({ eloPerPoint, levels }: Measurements['tables'][number]): number {
  return eloPerPoint * mean(levels.map((hand) => hand.random));
}

export function fit({ styles, tables }: Measurements): { model: Model; factors: Factors } {
  const anchors = styles.filter(({ style }) => style === 'hard');
  const anchorAt = (table: LineTableId): number => {
    const own = anchors.filter((each) => each.table === table);
    return mean((own.length > 0 ? own : anchors).map(styleShare));
  };
  const curveAt = (table: LineTableId): Curve => ({
    slope: rawSlopeOf(tables.find((each) => each.table === table)!),
    overlap: OVERLAP[seatingOf(table)],
    anchor: anchorAt(table),
  });
  const duels = styles
    .filter(({ style }) => style !== 'hard')
    .map((data) => ({ data, gap: gapFor(curveAt(data.table), styleShare(data)) }));
  const factorFor = (seating: keyof Factors): number => {
    const own = duels.filter(({ data }) => seatingOf(data.table) === seating);
    return fitFactor(own.length > 0 ? own : duels);
  };
  const factors = { alone: factorFor('alone'), partners: factorFor('partners') };
  const factorAt = (table: LineTableId): number => {
    const own = duels.filter(({ data }) => data.table === table);
    return own.length > 0 ? fitFactor(own) : factors[seatingOf(table)];
  };
  const fittedAt = (table: LineTableId): Curve => {
    const { slope, overlap, anchor } = curveAt(table);
    return { slope: Math.round(factorAt(table) * slope), overlap, anchor: rounded(anchor) };
  };
  const entries = tables.map(({ table, levels }) => [
    table,
    {
      ...fittedAt(table),
      slopeError: anchors.some((each) => each.table === table)
        ? SLOPE_ERROR.checked
        : SLOPE_ERROR.unchecked,
      levels: levelsFrom(
        levels,
        tables.flatMap((each) => each.levels),
      ),
    },
  ]);
  return { model: Object.fromEntries(entries), factors };
}
