import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILDS } from '@boneyard/ai-wasm';
import { hash, TABLES, type LineTableId } from '@boneyard/engine';
import { duel, type DuelOptions } from '../duel/duel.ts';
import { describeReport, type Report, type Run } from '../duel/report.ts';
import { ladderChart } from './chart.ts';
import { ladderTable } from './table.ts';

export interface LadderOptions extends Omit<DuelOptions, 'resume'> {
  readonly tables: readonly LineTableId[];
  readonly pairs: number;
  readonly seed: string;
  readonly out: string;
}

/** Each duel has a file of its own, so a ladder can be stopped and taken up. */
function resumeDuel(run: Run, options: LadderOptions): Promise<Report> {
  const key = hash(JSON.stringify([run, options.precision, BUILDS])).slice(0, 12);
  return duel(run, { ...options, resume: join(options.out, 'duels', `${run.table}-${key}.json`) });
}

/** Plays each player against every one listed after it, writing the table and chart as it goes. */
export async function ladder(players: readonly string[], options: LadderOptions): Promise<void> {
  const { pairs, seed, out } = options;
  mkdirSync(join(out, 'duels'), { recursive: true });
  const meetings = players.flatMap((first, index) =>
    players.slice(index + 1).map((second) => [first, second] as const),
  );
  const reports: Report[] = [];
  for (const table of options.tables) {
    for (const meeting of meetings) {
      const run: Run = {
        players: meeting,
        table,
        target: TABLES[table].target,
        seed,
        pairs,
        shard: [1, 1],
      };
      const report = await resumeDuel(run, options);
      console.log(`${describeReport(report)}\n`);
      if (!report.complete) return;
      reports.push(report);
      writeFileSync(join(out, 'ladder.md'), ladderTable(reports));
      writeFileSync(join(out, 'ladder.svg'), ladderChart(reports));
    }
  }
}
