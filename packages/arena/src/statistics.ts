import tQuantile from '@stdlib/stats-base-dists-t-quantile';

export type Interval = readonly [number, number];

/** Independent observations, summed. */
export interface Sample {
  readonly count: number;
  readonly sum: number;
  readonly squares: number;
}

export function sampleOf(values: readonly number[]): Sample {
  return {
    count: values.length,
    sum: values.reduce((sum, value) => sum + value, 0),
    squares: values.reduce((sum, value) => sum + value * value, 0),
  };
}

export function meanOf({ count, sum }: Sample): number {
  return sum / count;
}

function varianceOf({ count, sum, squares }: Sample): number {
  return Math.max(squares - (sum * sum) / count, 0) / (count - 1);
}

/** Half the width of the mean's 95% interval, by Student's t. */
export function marginOfError(sample: Sample): number {
  if (sample.count < 2) return Infinity;
  return tQuantile(0.975, sample.count - 1) * Math.sqrt(varianceOf(sample) / sample.count);
}

/** Adds one lost and one won pair, so that a run of equal pairs is not taken for certainty. */
function padded({ count, sum, squares }: Sample): Sample {
  return { count: count + 2, sum: sum + 1, squares: squares + 1 };
}

/**
 * The 95% interval of a mean that lies between 0 and 1. It is Bonett and Price's adjusted interval
 * for paired proportions, which holds even when nearly every pair splits.
 */
export function shareInterval(sample: Sample): Interval {
  if (sample.count < 2) return [0, 1];
  const mean = meanOf(sample);
  // A clean sweep has an exact bound.
  const sweep = 0.025 ** (1 / sample.count);
  if (mean === 1) return [sweep, 1];
  if (mean === 0) return [0, 1 - sweep];
  const [centre, error] = [meanOf(padded(sample)), marginOfError(padded(sample))];
  return [Math.max(centre - error, 0), Math.min(centre + error, 1)];
}

/** How far the further bound lies from the estimate. */
export function reachOf(estimate: number, [low, high]: Interval): number {
  return Math.max(estimate - low, high - estimate);
}

/** The Elo difference for a share of wins, 0 being the even share of a table with these sides. */
export function eloOf(share: number, sides: number): number {
  return 400 * Math.log10((share * (sides - 1)) / (1 - share));
}

function shareAt(elo: number, sides: number): number {
  return 1 / (1 + (sides - 1) * 10 ** (-elo / 400));
}

export interface Sprt {
  readonly elo0: number;
  readonly elo1: number;
  /** The log-likelihood ratio of `elo1` over `elo0`. */
  readonly llr: number;
  readonly verdict: 'stronger' | 'not stronger' | 'undecided';
}

/** Wald's bound for 5% errors either way. */
const SPRT_BOUND = Math.log(0.95 / 0.05);

/** The sequential probability ratio test, in its normal approximation. */
export function sprt(sample: Sample, sides: number, [elo0, elo1]: Interval): Sprt {
  const [low, high] = [shareAt(elo0, sides), shareAt(elo1, sides)];
  const variance = varianceOf(padded(sample));
  const llr = ((high - low) * (2 * sample.sum - sample.count * (low + high))) / (2 * variance);
  if (Math.abs(llr) < SPRT_BOUND) return { elo0, elo1, llr, verdict: 'undecided' };
  return { elo0, elo1, llr, verdict: llr > 0 ? 'stronger' : 'not stronger' };
}
