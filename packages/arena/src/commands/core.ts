import type { LineTableId } from '@boneyard/engine';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { bench, describeBench } from '../bench.ts';
import { benchTrains } from '../bench-trains.ts';
import { COURSES } from '../train/courses.ts';
import { train } from '../train/train.ts';
import { trainTrains } from '../train/train-trains.ts';
import * as option from './options.ts';

interface BenchFlags {
  readonly tables: readonly LineTableId[];
  readonly moves: number;
  readonly native?: string;
  readonly json?: boolean;
}

async function runBench({ tables, moves, native, json }: BenchFlags): Promise<void> {
  for (const table of tables) {
    const result = await bench(table, moves, native);
    console.log(json ? JSON.stringify(result) : describeBench(result));
  }
}

function lambda(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, up to 1.');
}

export function addCoreCommands(program: Command): void {
  program
    .command('bench')
    .description("time Hard's moves, its net and its rules, each beside a baseline")
    .addOption(option.tablesOption())
    .option('--moves <n>', 'moves to time at each table', option.wholeNumber(1e6), 150)
    .option('--native <command>', 'a baseline that, given a table, prints its rates as JSON')
    .option('--json', 'print a line of JSON for each table')
    .action(runBench);

  program
    .command('bench-trains')
    .description("time Hard's moves at Mexican Train, also with 35 tiles in hand")
    .option('--moves <n>', 'moves to time in each trial', option.wholeNumber(1e6), 300)
    .action(benchTrains);

  program
    .command('train')
    .description('learn the nets by self-play')
    .requiredOption('--out <dir>', 'where to write the nets')
    .option('--from <dir>', 'go on from the nets there, instead of from nothing')
    .addOption(new Option('--nets <names...>', 'only these').choices(Object.keys(COURSES)))
    .option(
      '--scale <factor>',
      'train for this many times the usual hands',
      option.positiveNumber,
      1,
    )
    .option('--rate <step>', 'the first step of gradient descent', option.positiveNumber, 0.003)
    .option('--lambda <share>', 'the λ of TD(λ), up to 1', lambda, 0.5)
    .option('--checkpoints <dir>', 'where to save progress, and to resume from', 'checkpoints')
    .addOption(option.seedOption())
    .addOption(option.jobsOption())
    .action(train);

  program
    .command('train-trains')
    .description("learn Mexican Train's nets by self-play")
    .requiredOption('--out <file>', 'where to write them')
    .option(
      '--scale <factor>',
      'train for this many times the usual hands',
      option.positiveNumber,
      1,
    )
    .addOption(option.seedOption())
    .action(trainTrains);
}
