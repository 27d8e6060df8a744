import { LEVELS, reviewMatch } from '@boneyard/ai-wasm';
import { describeProblem, InputError, replayLine, type LineTableId } from '@boneyard/engine';
import { nameOf, readRecord } from '@boneyard/engine/node';
import { writeFileSync } from 'atomically';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { calibrate, type CalibrateOptions } from '../calibrate/calibrate.ts';
import { describeCalibration } from '../calibrate/describe.ts';
import { progressBar } from '../progress.ts';
import { fit } from '../rating/fit.ts';
import { measure, type MeasureOptions } from '../rating/measure.ts';
import { describeRating, rate, type Replayed } from '../rating/rate.ts';
import { describeValidation } from '../rating/validate.ts';
import { describeReview, reviewAsJson } from '../review.ts';
import * as option from './options.ts';

const USUAL_TABLES: readonly LineTableId[] = ['classic-draw', 'classic-fives', 'partners'];

/** Nothing for a record that is false, which is reported, and makes the exit status 1. */
async function replay(source: string): Promise<Replayed | undefined> {
  const name = nameOf(source);
  const record = await readRecord(source).catch((error: Error) => {
    throw new InputError(`${name}: ${error.message}`);
  });
  const { match, problem } = replayLine(record);
  if (!problem) return { name, record, match };
  console.error(`${name}: ${describeProblem(problem)}`);
  process.exitCode = 1;
  return undefined;
}

function parseSeat(text: string): number {
  if (/^\d$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give the number of a seat, counted from 0.');
}

async function runRate(sources: string[], flags: { seat: number; json?: boolean }): Promise<void> {
  const all: Replayed[] = [];
  for (const source of sources) {
    const replayed = await replay(source);
    if (!replayed) return;
    all.push(replayed);
  }
  const report = await rate(all, flags.seat);
  console.log(flags.json ? JSON.stringify(report) : describeRating(report));
}

async function runFitRating(flags: MeasureOptions & { out?: string }): Promise<void> {
  const measurements = await measure(flags);
  const { model, factors } = fit(measurements);
  if (flags.out) writeFileSync(flags.out, `${JSON.stringify(model, null, 2)}\n`);
  console.log(
    `Fitted factor on the slopes: ${factors.alone}, and ${factors.partners} with partners\n\n${describeValidation(measurements)}`,
  );
}

async function runReview(source: string, flags: { json?: boolean }): Promise<void> {
  const replayed = await replay(source);
  if (!replayed) return;
  const { record, match } = replayed;
  const bar = progressBar('hands', match.hands.length);
  const review = await reviewMatch(match, (hands) => bar.update(hands)).finally(() => bar.stop());
  console.log(flags.json ? reviewAsJson(review) : describeReview(review, record.players));
}

async function runCalibrate(
  flags: CalibrateOptions & { tables: LineTableId[]; json?: boolean },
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
    .command('rate')
    .description('rate whoever held a seat, from their choices')
    .argument('<files...>', 'records or links of one table, or - for standard input')
    .requiredOption('--seat <n>', 'the seat to rate, counted from 0', parseSeat)
    .option('--json', 'print the rating as JSON')
    .action(runRate);

  program
    .command('fit-rating')
    .description("fit the rating's model, and check it on each style, fitted without it")
    .requiredOption('--dir <dir>', 'where the trials are saved as they go, and taken up again')
    .addOption(option.tablesOption(USUAL_TABLES))
    .option('--pairs <n>', 'pairs of matches in each duel, at least', option.pairCount, 30)
    .option('--matches <n>', 'matches graded for each style', option.pairCount, 20)
    .option('--hands <n>', 'hands graded at every table, for the levels', option.pairCount, 20)
    .addOption(option.jobsOption())
    .option('--out <file>', 'write the model here')
    .action(runFitRating);

  program
    .command('calibrate')
    .description("check the coach's losses and chances against results")
    .addOption(option.tablesOption(USUAL_TABLES))
    .addOption(
      new Option('--levels <levels...>', 'whose losses to check')
        .choices(LEVELS)
        .default(['easy', 'medium']),
    )
    .option('--pairs <n>', 'deals for each level against Hard', option.pairCount, 800)
    .option('--matches <n>', 'matches of Hard against Hard', option.pairCount, 100)
    .option('--no-chances', 'check the losses alone')
    .addOption(option.seedOption())
    .addOption(option.jobsOption())
    .option('--json', 'print a line of JSON for each table')
    .action(runCalibrate);
}
