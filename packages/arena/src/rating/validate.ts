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
import type { Model } from './fit.ts';
import type { StyleData } from './measure.ts';
import { UNSEEN_STYLES } from './styles.ts';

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
  const overall = ratingOf(TABLES[table], addDecisions(studies), model)!;
  const tens = resample(data, model);
  const shareThat = (holds: (rating: Rating) => boolean): string =>
    percent(tens.filter(holds).length / RESAMPLES);
  return [
    `\`${table}\``,
    UNSEEN_STYLES.includes(style) ? style : `${style} (fitted)`,
    `${measured} (${low} to ${high}; ${duel.length * TABLES[table].sides})`,
    `${overall.rating} (${overall.interval.join(' to ')}; ${studies.length})`,
    shareThat(({ rating }) => Math.abs(rating - measured) <= WITHIN),
    shareThat(({ interval }) => interval[0] <= measured && measured <= interval[1]),
  ];
}

/** A Markdown table. */
export function describeValidation(styles: readonly StyleData[], model: Model): string {
  const head = [
    'Table',
    'Style',
    'Duel (matches)',
    'Rating (matches)',
    `From ten: within ${WITHIN}`,
    'Interval covers',
  ];
  const rows = styles
    .filter(({ duel }) => duel.length > 0)
    .map((data) => rowOf(data, model[data.table]));
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
