import type { Remote } from 'comlink';
import { inParallel } from '../pool.ts';
import { progressBar } from '../progress.ts';
import type { Tasks } from '../worker.ts';

/** Runs numbered trials on the worker threads, and gives their results in order. */
export async function runTrials<T>(
  count: number,
  jobs: number,
  run: (worker: Remote<Tasks>, index: number) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  const bar = progressBar('trials', count);
  const indexes = Array.from({ length: count }, (_, index) => index);
  await inParallel(jobs, indexes, async (worker, index) => {
    results[index] = await run(worker, index);
    bar.increment();
  }).finally(() => bar.stop());
  return results;
}
