import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  canEnd,
  hasHouseRules,
  hasPartners,
  InputError,
  MAX_TARGET,
  parseRuleFlags,
  parseTable,
  tableOf,
  type AnyTable,
} from '@boneyard/engine';
import type { Command } from 'commander';
import { duel, type DuelOptions } from '../duel/duel.ts';
import { mergeReports } from '../duel/merge.ts';
import { describeReport, type Report, type Run } from '../duel/report.ts';
import { ladder, type LadderOptions } from '../ladder/ladder.ts';
import { membersOf, parsePlayer, parseSide } from '../players.ts';
import type { Interval } from '../statistics.ts';
import * as option from './options.ts';

interface DuelFlags extends Omit<DuelOptions, 'sprt'>, Pick<Run, 'pairs' | 'seed'> {
  readonly table: AnyTable;
  readonly rule?: readonly string[];
  readonly target?: number;
  readonly timeLimit?: number;
  readonly shard?: Run['shard'];
  readonly sprt?: boolean;
  readonly elo?: Interval;
  readonly json?: boolean;
}

const USUAL_ELO: Interval = [0, 20];

function print(report: Report, json?: boolean): void {
  console.log(json ? JSON.stringify(report) : describeReport(report));
}

async function runDuel(first: string, second: string, flags: DuelFlags): Promise<void> {
  const table = tableOf({
    table: flags.table.id,
    house: parseRuleFlags(flags.rule ?? [], flags.table.id),
  });
  const { pairs, seed, target = table.target, shard = [1, 1], timeLimit } = flags;
  if (shard[1] > 1 && (flags.sprt || flags.precision)) {
    throw new InputError('a shard sees only part of the run, so it cannot stop early');
  }
  const mixed = [first, second].find((side) => membersOf(side).length > 1);
  if (mixed && !hasPartners(table)) {
    throw new InputError(`${mixed} is a side of two, and this table has no partners`);
  }
  if (flags.elo && !flags.sprt) throw new InputError('--elo goes with --sprt');
  if (!canEnd(table, target)) throw new InputError({ code: 'hardlyEnds' });
  const run: Run = {
    players: [first, second],
    table: table.id,
    ...(hasHouseRules(table) && { house: table.house }),
    target,
    seed,
    pairs,
    shard,
  };
  const sprt = flags.sprt ? (flags.elo ?? USUAL_ELO) : undefined;
  // Never taken up unasked, since a bot's program may have changed under the same command.
  const spare = join(tmpdir(), `boneyard-duel-${randomUUID().slice(0, 8)}.json`);
  const { resume = spare } = flags;
  const report = await duel(run, {
    ...flags,
    sprt,
    resume,
    signal: option.interruption(timeLimit),
  });
  print(report, flags.json);
  if (report.complete || report.matches === 0) rmSync(spare, { force: true });
  else console.error(`To go on, run the same command with --resume ${resume}`);
}

export function addDuelCommands(program: Command): void {
  program
    .command('duel')
    .description('play paired matches, and report on the first player')
    .argument('<first>', 'a player, or two partners such as hard+medium', parseSide)
    .argument('<second>', 'the player in all other seats, or two partners', parseSide)
    .requiredOption('--table <id>', 'the table', parseTable)
    .requiredOption('--pairs <n>', 'sets of deals to play, at most', option.pairCount)
    .option(
      '--target <points>',
      "a target other than the table's; for trains, the hands",
      option.wholeNumber(MAX_TARGET),
    )
    .addOption(option.ruleOption())
    .addOption(option.seedOption())
    .addOption(option.jobsOption())
    .addOption(option.timeoutOption())
    .addOption(option.precisionOption())
    .option('--sprt', 'stop as soon as it is clear whether the first player is stronger')
    .option(
      '--elo <low,high>',
      `the two Elo differences that --sprt tells apart (default: ${USUAL_ELO})`,
      option.parseEloBounds,
    )
    .option('--time-limit <seconds>', 'stop after this long, and report', option.positiveNumber)
    .option('--resume <file>', 'save the duel here as it goes, and go on from what is there')
    .option('--records <dir>', 'keep every match as a record')
    .option('--shard <i/n>', 'play only part I of N, for merge', option.parseShard)
    .option('--json', 'print the result as JSON')
    .action(runDuel);

  program
    .command('merge')
    .description('add up the results of duel --shard --json')
    .argument('<files...>')
    .option('--json', 'print the result as JSON')
    .action((files: string[], flags: { json?: boolean }) => print(mergeReports(files), flags.json));

  program
    .command('ladder')
    .description('play all against all, and write ladder.md and ladder.svg')
    .argument('[players...]', 'two or more players, strongest first', ['hard', 'medium', 'easy'])
    .addOption(option.tablesOption())
    .option('--pairs <n>', 'sets of deals in each duel, at most', option.pairCount, 100)
    .option('--out <dir>', 'where to write, and to resume from', 'ladder')
    .addOption(option.seedOption())
    .addOption(option.jobsOption())
    .addOption(option.timeoutOption())
    .addOption(option.precisionOption())
    .action((players: string[], flags: LadderOptions) => {
      if (players.length < 2) throw new InputError('a ladder needs two or more players');
      return ladder(players.map(parsePlayer), { ...flags, signal: option.interruption() });
    });
}
