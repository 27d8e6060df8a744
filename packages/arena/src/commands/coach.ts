import { reviewMatch } from '@boneyard/ai-wasm';
import { describeProblem, InputError, replayRecord, type TableId } from '@boneyard/engine';
import { nameOf, readRecord } from '@boneyard/engine/node';
import type { Command } from 'commander';
import { calibrate, type CalibrateOptions } from '../calibrate/calibrate.ts';
import { describeCalibration } from '../calibrate/describe.ts';
import { progressBar } from '../progress.ts';
import { describeReview, reviewAsJson } from '../review.ts';
import * as option from './options.ts';

async function runReview(source: string, flags: { json?: boolean }): Promise<void> {
  const record = await readRecord(source).catch((error: Error) => {
    throw new InputError(`${nameOf(source)}: ${error.message}`);
  });
  const { match, problem } = replayRecord(record);
  if (problem) {
    console.error(`${nameOf(source)}: ${describeProblem(problem)}`);
    process.exitCode = 1;
    return;
  }
  const bar = progressBar('hands', match.hands.length);
  const review = await reviewMatch(match, (hands) => bar.update(hands)).finally(() => bar.stop());
  console.log(flags.json ? reviewAsJson(review) : describeReview(review, record.players));
}

async function runCalibrate(
  flags: CalibrateOptions & { tables: TableId[]; json?: boolean },
): Promise<void> {
  for (const table of flags.tables) {
    const result = await calibrate(table, flags);
    console.log(flags.json ? JSON.stringify(result) : describeCalibration(result));
    if ([...result.losses, ...result.bins].some((check) => !check.holds)) process.exitCode = 1;
  }
}

export function addCoachCommands(program: Command): void {
  program
    .command('review')
    .description("print the coach's grade of every play in a record")
    .argument('<file>', 'a record, a link, or - for standard input')
    .option('--json', 'print the grades as JSON')
    .action(runReview);

  program
    .command('calibrate')
    .description("check the coach's losses and chances against results")
    .addOption(option.tablesOption(['classic-draw', 'classic-fives', 'partners']))
    .option('--pairs <n>', 'deals for Easy and for Medium against Hard', option.pairCount, 800)
    .option('--matches <n>', 'matches of Hard against Hard', option.pairCount, 100)
    .addOption(option.seedOption())
    .addOption(option.jobsOption())
    .option('--json', 'print a line of JSON for each table')
    .action(runCalibrate);
}
