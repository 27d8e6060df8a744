import { readFileSync } from 'node:fs';
import { formatRow, parseRow } from '@boneyard/ai-wasm/workshop';
import { InputError } from '@boneyard/engine';
import { nameOf, readText } from '@boneyard/engine/node';
import { writeFileSync } from 'atomically';
import type { Command } from 'commander';
import { describeStudy, parsePositions, study } from '../analyse.ts';
import { progressBar } from '../progress.ts';
import { checkPack } from '../puzzles/check.ts';
import { mine, type MineOptions } from '../puzzles/mine.ts';
import * as option from './options.ts';

async function runAnalyse(source: string, flags: { json?: boolean }): Promise<void> {
  try {
    for (const [index, view] of parsePositions(await readText(source)).entries()) {
      const studied = await study(view);
      if (index > 0 && !flags.json) console.log();
      console.log(flags.json ? JSON.stringify(studied) : describeStudy(view, studied));
    }
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${nameOf(source)}: ${error.message}`);
    throw error;
  }
}

async function runPuzzles(file: string, flags: MineOptions & { check?: number }): Promise<void> {
  if (flags.check) {
    const rows: string[] = JSON.parse(readFileSync(file, 'utf8'));
    const check = await checkPack(rows.map(parseRow), flags.check, flags.seed);
    console.log(JSON.stringify(check));
    if (check.agreed < check.puzzles) process.exitCode = 1;
    return;
  }
  const bar = progressBar('puzzles', flags.count);
  for await (const pack of mine({ ...flags, signal: option.interruption() })) {
    writeFileSync(file, `${JSON.stringify(pack.map(formatRow), null, 2)}\n`);
    bar.increment();
  }
  bar.stop();
}

export function addStudyCommands(program: Command): void {
  program
    .command('analyse')
    .description('value every play of a position, and say who holds what')
    .argument('<file>', 'a view or one on each line, a link, or - for standard input')
    .option('--json', 'print a line of JSON for each position')
    .action(runAnalyse);

  program
    .command('puzzles')
    .description('mine a pack of puzzles from play, or check one')
    .argument('<file>', 'the pack')
    .option('--count <n>', 'puzzles to find', option.wholeNumber(10_000), 600)
    .option('--check <n>', 'check the pack instead, and search this many deeply', option.pairCount)
    .addOption(option.seedOption())
    .action(runPuzzles);
}
