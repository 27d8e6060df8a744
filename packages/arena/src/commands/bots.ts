import type { Command } from 'commander';
import { botFor, parsePlayer } from '../players.ts';
import { checkBot } from '../protocol/check.ts';
import { serve } from '../protocol/serve.ts';
import { timeoutOption } from './options.ts';

async function runCheck(player: string, flags: { timeout: number }): Promise<void> {
  for await (const { subject, fault } of checkBot(player, flags.timeout)) {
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
    .action((player: string, flags: { timeout: number }) => serve(botFor(player, flags.timeout)));

  program
    .command('check')
    .description('tell whether a program speaks the bot protocol')
    .argument('<player>', 'exec:COMMAND', parsePlayer)
    .addOption(timeoutOption())
    .action(runCheck);
}
