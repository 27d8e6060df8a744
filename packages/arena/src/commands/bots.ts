import { FIRST_TABLES } from '@boneyard/ai-wasm/workshop';
import {
  parseRuleFlags,
  parseTable,
  tableOf,
  LINE_TABLE_IDS,
  type TableId,
} from '@boneyard/engine';
import type { Command } from 'commander';
import { botFor, parsePlayer, type Bot } from '../players.ts';
import { checkBot } from '../protocol/check.ts';
import { serve } from '../protocol/serve.ts';
import { interruption, ruleOption, timeoutOption } from './options.ts';

interface CheckFlags {
  readonly timeout: number;
  readonly table?: readonly TableId[];
  readonly rule?: readonly string[];
}

/** Stops the bot's program however the work ends. */
async function withBot(
  player: string,
  seconds: number,
  work: (bot: Bot) => Promise<void>,
): Promise<void> {
  const bot = botFor(player, seconds);
  interruption().addEventListener('abort', () => void bot.stop().then(() => process.exit()));
  await work(bot).finally(() => bot.stop());
}

async function runCheck(bot: Bot, flags: CheckFlags): Promise<void> {
  const tables = (flags.table ?? FIRST_TABLES).map((table) =>
    tableOf({ table, house: parseRuleFlags(flags.rule ?? [], table) }),
  );
  for await (const { subject, fault } of checkBot(bot, tables)) {
    console.log(fault ? `FAIL ${subject}: ${fault}` : `ok   ${subject}`);
    if (fault) process.exitCode = 1;
  }
  console.log(process.exitCode ? 'It does not speak the protocol yet.' : 'It speaks the protocol.');
}

export function addBotCommands(program: Command): void {
  program
    .command('bot')
    .description('serve a player on standard input and output')
    .argument('<player>', 'a player', parsePlayer)
    .addOption(timeoutOption())
    .action((player: string, flags: { timeout: number }) => withBot(player, flags.timeout, serve));

  program
    .command('check')
    .description('tell whether a program speaks the bot protocol')
    .argument('<player>', 'exec:COMMAND', parsePlayer)
    .option(
      '--table <ids>',
      'the tables that it plays, with commas between, or all of the line games (default: the first 13)',
      (text, earlier: readonly TableId[] = []) => [
        ...earlier,
        ...(text === 'all' ? LINE_TABLE_IDS : text.split(',').map((id) => parseTable(id).id)),
      ],
    )
    .addOption(ruleOption())
    .addOption(timeoutOption())
    .action((player: string, flags: CheckFlags) =>
      withBot(player, flags.timeout, (bot) => runCheck(bot, flags)),
    );
}
