import type { Level } from '@boneyard/ai-wasm';
import type { LineTableId } from '@boneyard/engine';
import { marginOfError, meanOf, sampleOf } from '../statistics.ts';
import { runTrials } from './run-trials.ts';
import type { Forecast } from './trials.ts';

export interface CalibrateOptions {
  readonly levels: readonly Level[];
  readonly pairs: number;
  readonly matches: number;
  /** Whether the chances are checked too. */
  readonly chances: boolean;
  readonly seed: string;
  readonly jobs: number;
}

/** Each `error` is half the width of a 95% interval. */
export interface LossCheck {
  readonly level: Level;
  readonly predicted: number;
  readonly predictedError: number;
  readonly actual: number;
  readonly error: number;
  readonly holds: boolean;
  /** The losses at `PERCENTILES`, among the choices that lost anything. */
  readonly spread: readonly number[];
  /** How many choices were graded below Good, and how many of those got only a figure. */
  readonly slips: number;
  readonly unexplained: number;
}

export interface ChanceBin {
  readonly forecasts: number;
  readonly predicted: number;
  readonly actual: number;
  readonly error: number;
  readonly holds: boolean;
}

export interface Calibration {
  readonly table: LineTableId;
  readonly losses: readonly LossCheck[];
  readonly bins: readonly ChanceBin[];
}

export const PERCENTILES = [25, 50, 75, 90, 95];
const LOSS_TOLERANCE = 0.2;
const CHANCE_TOLERANCE = 0.03;
const BINS = 5;

/** Predicted losses vary far less than results do, so one pair in four is enough for them. */
const isGraded = (pair: number): boolean => pair % 4 === 0;

async function checkLosses(
  table: LineTableId,
  level: Level,
  { pairs, seed, jobs }: CalibrateOptions,
): Promise<LossCheck> {
  const results = await runTrials(pairs, jobs, (worker, pair) =>
    worker.lossTrial(table, level, `${seed}:hand:${pair}`, isGraded(pair)),
  );
  const predictions = sampleOf(
    results.filter((_, pair) => isGraded(pair)).map((result) => result.predicted),
  );
  const predicted = meanOf(predictions);
  const margins = sampleOf(results.map((result) => result.actual));
  const actual = meanOf(margins);
  const losses = results
    .flatMap((result) => result.severities)
    .filter((loss) => loss > 0)
    .toSorted((a, b) => a - b);
  return {
    level,
    predicted,
    predictedError: marginOfError(predictions),
    actual,
    error: marginOfError(margins),
    holds: Math.abs(predicted - actual) <= LOSS_TOLERANCE * actual,
    slips: results.reduce((sum, { slips }) => sum + slips, 0),
    unexplained: results.reduce((sum, { unexplained }) => sum + unexplained, 0),
    spread: PERCENTILES.map((rank) => losses[Math.floor((losses.length * rank) / 100)] ?? 0),
  };
}

/** Forecasts in one match share its result, so the interval is taken between matches. */
export function chanceBins(matches: readonly (readonly Forecast[])[]): ChanceBin[] {
  return Array.from({ length: BINS }, (_, bin) => {
    const inBin = matches.map((match) =>
      match.filter(({ chance }) => Math.min(Math.floor(chance * BINS), BINS - 1) === bin),
    );
    const all = inBin.flat();
    const predicted = meanOf(sampleOf(all.map(({ chance }) => chance)));
    const actual = meanOf(sampleOf(all.map(({ won }) => Number(won))));
    const residuals = inBin.map((match) =>
      match.reduce((sum, { won }) => sum + Number(won) - actual, 0),
    );
    const error = (marginOfError(sampleOf(residuals)) * matches.length) / all.length;
    return {
      forecasts: all.length,
      predicted,
      actual,
      error,
      holds: Math.abs(predicted - actual) <= CHANCE_TOLERANCE + error,
    };
  });
}

export async function calibrate(
  table: LineTableId,
  options: CalibrateOptions,
): Promise<Calibration> {
  const losses: LossCheck[] = [];
  for (const level of options.levels) losses.push(await checkLosses(table, level, options));
  if (!options.chances) return { table, losses, bins: [] };
  const matches = await runTrials(options.matches, options.jobs, (worker, match) =>
    worker.chanceTrial(table, `${options.seed}:match:${match}`),
  );
  return { table, losses, bins: chanceBins(matches) };
}
