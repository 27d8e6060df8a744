import { mkdirSync } from 'node:fs';
import { tableOf } from '@boneyard/engine';
import { writeFileSync } from 'atomically';
import { inParallel } from '../pool.ts';
import { progressBar } from '../progress.ts';
import { meanOf, reachOf, shareInterval, sprt, type Interval } from '../statistics.ts';
import type { PairResult } from './play-pair.ts';
import { pairShares, reportOf, type Report, type Run } from './report.ts';
import { totalsToResume } from './resume.ts';
import { addTotals } from './totals.ts';

export interface DuelOptions {
  readonly jobs: number;
  readonly timeout: number;
  readonly records?: string;
  /** A file that keeps the result so far, and from which the duel goes on. */
  readonly resume: string;
  /** Stop once the test has chosen between these two Elo differences. */
  readonly sprt?: Interval;
  /** Stop once the interval is within this many points either way. */
  readonly precision?: number;
  readonly signal?: AbortSignal;
}

/** Fewer pairs than this say too little about their own variance to stop on it. */
const MIN_PAIRS_FOR_PRECISION = 40;
const SAVE_EVERY_MS = 1000;

/** Pairs are counted strictly in order, so the result is the same for any number of jobs. */
export async function duel(run: Run, options: DuelOptions): Promise<Report> {
  const { resume, precision, signal } = options;
  const { sides } = tableOf(run);
  const [part, parts] = run.shard;
  const pairs = Array.from({ length: run.pairs }, (_, pair) => pair).filter(
    (pair) => pair % parts === part - 1,
  );
  const job = { ...run, timeout: options.timeout, records: options.records };
  if (job.records) mkdirSync(job.records, { recursive: true });

  let totals = totalsToResume(resume, run);
  const test = (): Report['sprt'] =>
    options.sprt && sprt(pairShares(totals, sides), sides, options.sprt);
  const isPrecise = (): boolean => {
    if (precision === undefined || totals.pairs < MIN_PAIRS_FOR_PRECISION) return false;
    const shares = pairShares(totals, sides);
    return 100 * reachOf(meanOf(shares), shareInterval(shares)) <= precision;
  };
  const isClear = (): boolean => (test()?.verdict ?? 'undecided') !== 'undecided' || isPrecise();
  const report = (): Report => ({
    ...reportOf(run, totals, isClear() || totals.pairs === pairs.length),
    sprt: test(),
  });
  const save = (): void => writeFileSync(resume, `${JSON.stringify(report())}\n`);
  // Saved first, so that a file that cannot be written costs no play.
  save();
  if (isClear()) return report();

  const early = new Map<number, PairResult>();
  const clear = new AbortController();
  const stop = AbortSignal.any(signal ? [clear.signal, signal] : [clear.signal]);
  const left = pairs.slice(totals.pairs);
  const bar = progressBar('pairs', left.length);
  const saving = setInterval(save, SAVE_EVERY_MS);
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
    left,
    async (worker, pair) => {
      early.set(pair, await worker.playPair(job, pair));
      countNext();
    },
    stop,
  ).finally(() => {
    bar.stop();
    clearInterval(saving);
    save();
  });
  return report();
}
