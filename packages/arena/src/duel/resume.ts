import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@boneyard/engine';
import { readReport } from './merge.ts';
import { buildsOf, type Run } from './report.ts';
import { NO_TOTALS, type Totals } from './totals.ts';

/** What must be the same for a saved duel to go on. It may be given more pairs. */
const SETTINGS = ['players', 'table', 'house', 'target', 'seed', 'shard'] as const;

/** The totals so far of the duel that is saved in a file, which need not exist yet. */
export function totalsToResume(file: string, run: Run): Totals {
  if (!existsSync(file)) return NO_TOTALS;
  const saved = readReport(file);
  const differing = SETTINGS.find((name) => !isDeepStrictEqual(saved.run[name], run[name]));
  if (differing) {
    const value = JSON.stringify(saved.run[differing] ?? {});
    throw new InputError(`${file} holds another duel, with ${differing} ${value}`);
  }
  if (!isDeepStrictEqual(saved.builds, buildsOf(run))) {
    throw new InputError(`${file} was played by other builds of these players`);
  }
  if (run.pairs < saved.run.pairs) {
    throw new InputError(`${file} is a duel of ${saved.run.pairs} pairs: ask for at least that`);
  }
  return saved.totals;
}
