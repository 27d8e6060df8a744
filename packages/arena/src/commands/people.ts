import { hasPartners, InputError, lineTableOf, parseTable, type AnyTable } from '@boneyard/engine';
import type { Command } from 'commander';
import type { Company } from '../people/among.ts';
import { compare } from '../people/compare.ts';
import { measureCustoms } from '../people/customs.ts';
import { checkReading } from '../people/reading.ts';
import { botFor, parsePlayer, type Bot } from '../players.ts';
import { STYLES } from '../rating/styles.ts';
import * as option from './options.ts';

interface Flags extends Pick<Company, 'matches' | 'seed'> {
  readonly table: AnyTable;
  readonly among: string;
  readonly timeout: number;
  readonly timeLimit?: number;
}

/** A style that none of Hard's was made from. */
const STRANGER = 'selfish';

/** Prints what `measure` finds, and stops the bots' programs however it ends. */
async function report(
  players: readonly string[],
  flags: Flags,
  measure: (bots: Bot[], company: Company) => Promise<object>,
): Promise<void> {
  const table = lineTableOf({ table: flags.table.id });
  const among: Bot =
    flags.among === STRANGER
      ? { choose: STYLES[STRANGER], stop: async () => {} }
      : botFor(parsePlayer(flags.among), flags.timeout);
  const bots = players.map((player) => botFor(player, flags.timeout));
  const signal = option.interruption(flags.timeLimit);
  try {
    console.log(JSON.stringify(await measure(bots, { ...flags, table, among, signal }), null, 2));
  } finally {
    await Promise.all([among, ...bots].map((bot) => bot.stop()));
  }
}

export function addPeopleCommands(program: Command): void {
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .requiredOption('--table <id>', 'the table', parseTable)
      .requiredOption('--among <player>', `the player in all other seats, or ${STRANGER}`)
      .requiredOption('--matches <n>', 'matches to play, at most', option.pairCount)
      .option('--time-limit <seconds>', 'stop after this long, and report', option.positiveNumber)
      .addOption(option.seedOption())
      .addOption(option.timeoutOption());

  command('compare', 'measure one player over another in the same seat, hand by hand')
    .argument('<first>', 'a player', parsePlayer)
    .argument('<second>', 'the player who plays each hand again', parsePlayer)
    .action((first: string, second: string, flags: Flags) =>
      report([first, second], flags, compare),
    );

  command('reading', "check Hard's beliefs against the hidden tiles").action((flags: Flags) =>
    report([], flags, (_, company) => checkReading(company)),
  );

  command('customs', 'count how often a player keeps the customs of partners')
    .argument('<player>', 'a player', parsePlayer)
    .action((player: string, flags: Flags) => {
      if (!hasPartners(flags.table)) throw new InputError(`${flags.table.id} has no partners`);
      return report([player], flags, ([bot], company) => measureCustoms(bot!, company));
    });
}
