import { existsSync, readFileSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import type { Remote } from 'comlink';
import { runTrials } from '../calibrate/run-trials.ts';
import type { Tasks } from '../worker.ts';

/** Series of numbered trials, saved after each, so that a long run can be stopped and taken further. */
export class SavedTrials {
  readonly #file: string;
  readonly #jobs: number;
  readonly #series: Record<string, unknown[]>;

  constructor(file: string, jobs: number) {
    this.#file = file;
    this.#jobs = jobs;
    this.#series = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  }

  /** Every result of a series, after running whichever of its first `count` are missing. */
  async series<T>(
    name: string,
    count: number,
    run: (worker: Remote<Tasks>, index: number) => Promise<T>,
  ): Promise<T[]> {
    const results = (this.#series[name] ??= []) as (T | null)[];
    const indexes = Array.from({ length: Math.max(count, results.length) }, (_, index) => index);
    const missing = indexes.filter((index) => (results[index] ?? null) === null);
    await runTrials(missing.length, this.#jobs, async (worker, at) => {
      results[missing[at]!] = await run(worker, missing[at]!);
      writeFileSync(this.#file, JSON.stringify(this.#series));
    });
    return results as T[];
  }
}
