import { mkdirSync } from 'node:fs';
import { TABLES } from '@boneyard/engine';
import { inParallel } from '../pool.ts';
import { progressBar } from '../progress.ts';
import { marginOfError, sprt, type Interval } from '../statistics.ts';
import type { PairResult } from './play-pair.ts';
import { pairShares, reportOf, type Report, type Run } from './report.ts';
import { addTotals, NO_TOTALS } from './totals.ts';

export interface DuelOptions {
  readonly jobs: number;
  readonly timeout: number;
  readonly records?: string;
  /** Stop once the test has chosen between these two Elo differences. */
  readonly sprt?: Interval;
  /** Stop once the interval is within this many points either way. */
  readonly precision?: number;
  readonly signal?: AbortSignal;
}

/** Fewer pairs than this say too little about their own variance to stop on it. */
const MIN_PAIRS_FOR_PRECISION = 40;

/** Pairs are counted strictly in order, so the result is the same for any number of jobs. */
export async function duel(run: Run, options: DuelOptions): Promise<Report> {
  const { sides } = TABLES[run.table];
  const [part, parts] = run.shard;
  const pairs = Array.from({ length: run.pairs }, (_, pair) => pair).filter(
    (pair) => pair % parts === part - 1,
  );
  const job = { ...run, timeout: options.timeout, records: options.records };
  if (job.records) mkdirSync(job.records, { recursive: true });

  let totals = NO_TOTALS;
  const test = (): Report['sprt'] =>
    options.sprt && sprt(pairShares(totals, sides), sides, options.sprt);
  const isClear = (): boolean =>
    (test()?.verdict ?? 'undecided') !== 'undecided' ||
    (options.precision !== undefined &&
      totals.pairs >= MIN_PAIRS_FOR_PRECISION &&
      100 * marginOfError(pairShares(totals, sides)) <= options.precision);

  const early = new Map<number, PairResult>();
  const clear = new AbortController();
  const stop = AbortSignal.any(options.signal ? [clear.signal, options.signal] : [clear.signal]);
  const bar = progressBar('pairs', pairs.length);
  const countNext = (): void => {
    for (let next; !stop.aborted && (next = early.get(pairs[totals.pairs]!));) {
      early.delete(pairs[totals.pairs]!);
      totals = addTotals(totals, next.totals);
      for (const message of next.forfeits) console.error(message);
      bar.increment();
      if (isClear()) clear.abort();
    }
  };
  await inParallel(
    options.jobs,
    pairs,
    async (worker, pair) => {
      early.set(pair, await worker.playPair(job, pair));
      countNext();
    },
    stop,
  ).finally(() => bar.stop());
  return {
    ...reportOf(run, totals, clear.signal.aborted || totals.pairs === pairs.length),
    sprt: test(),
  };
}
