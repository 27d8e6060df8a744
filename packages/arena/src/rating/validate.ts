// Sets the ratings from ten matches beside what the duels measured.

import {
  addDecisions,
  ANCHOR_RATING,
  ratingOf,
  type Rating,
  type TableModel,
} from '@boneyard/ai-wasm';
import { TABLES } from '@boneyard/engine';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { percent } from '../duel/report.ts';
import { eloOf, meanOf, sampleOf, shareInterval } from '../statistics.ts';
import { fit } from './fit.ts';
import type { Measurements, StyleData } from './measure.ts';

const MATCHES = 10;
const RESAMPLES = 1000;
const WITHIN = 100;

/** Ratings from ten of the matches, drawn with replacement. */
function resample({ table, studies }: StyleData, model: TableModel): Rating[] {
  const generator = xoroshiro128plus(1);
  return Array.from({ length: RESAMPLES }, () => {
    const ten = Array.from(
      { length: MATCHES },
      () => studies[uniformInt(generator, 0, studies.length - 1)]!,
    );
    return ratingOf(TABLES[table], addDecisions(ten), model)!;
  });
}

function rowOf(data: StyleData, model: TableModel): string[] {
  const { table, style, duel, studies } = data;
  const ratingAt = (share: number): number =>
    Math.round(ANCHOR_RATING + eloOf(share, TABLES[table].sides));
  const measured = ratingAt(meanOf(sampleOf(duel)));
  const [low, high] = shareInterval(sampleOf(duel)).map(ratingAt);
  const ratingFrom = (some: StyleData['studies']): Rating | undefined =>
    ratingOf(TABLES[table], addDecisions(some), model);
  const overall = ratingFrom(studies)!;
  const tens = resample(data, model);
  const shareThat = (holds: (rating: Rating) => boolean): string =>
    percent(tens.filter(holds).length / RESAMPLES);
  return [
    `\`${table}\``,
    style,
    `${measured} (${low} to ${high}; ${duel.length * TABLES[table].sides})`,
    `${overall.rating} (${overall.interval.join(' to ')}; ${studies.length})`,
    // Its opponents were Medium in the even matches, and Hard in the odd.
    [0, 1]
      .map((odd) => ratingFrom(studies.filter((_, index) => index % 2 === odd))?.rating)
      .join(', '),
    shareThat(({ rating }) => Math.abs(rating - measured) <= WITHIN),
    shareThat(({ interval }) => interval[0] <= measured && measured <= interval[1]),
  ];
}

/** A Markdown table. Each style is rated by a model that was fitted without it. */
export function describeValidation({ styles, tables }: Measurements): string {
  const head = [
    'Table',
    'Style',
    'Duel (matches)',
    'Rating (matches)',
    'Against Medium, Hard',
    `From ten: within ${WITHIN}`,
    'Interval covers',
  ];
  const rows = styles
    .filter(({ duel }) => duel.length > 0)
    .map((data) => {
      const { model } = fit({ styles: styles.filter(({ style }) => style !== data.style), tables });
      return rowOf(data, model[data.table]);
    });
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
