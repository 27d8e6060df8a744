import { LEVELS } from '@boneyard/ai-wasm';
import { Command, CommanderError } from 'commander';
import { addBotCommands } from './commands/bots.ts';
import { addCoachCommands } from './commands/coach.ts';
import { addCoreCommands } from './commands/core.ts';
import { addDuelCommands } from './commands/duels.ts';
import { addPeopleCommands } from './commands/people.ts';
import { addStudyCommands } from './commands/study.ts';
import { addJoinCommand } from './commands/join.ts';

const UNUSABLE = 2;

/** Prints its results, and sets the exit status. */
export async function run(args: readonly string[]): Promise<void> {
  const program = new Command('boneyard-arena')
    .description('Measures dominoes players against each other.')
    .addHelpText(
      'after',
      `\nA player is random, ${LEVELS.join(', ')}, an earlier build such as\nhard@cd685f54, exec:COMMAND or NAME=exec:COMMAND.\nIn a duel with partners, hard+medium is a side of two.`,
    )
    .exitOverride();
  addDuelCommands(program);
  addBotCommands(program);
  addJoinCommand(program);
  addCoachCommands(program);
  addStudyCommands(program);
  addPeopleCommands(program);
  addCoreCommands(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode && UNUSABLE;
      return;
    }
    // An error from a thread keeps its name, but not its class.
    if (!(error instanceof Error && (error.name === 'InputError' || 'syscall' in error)))
      throw error;
    console.error(`boneyard-arena: ${error.message}`);
    process.exitCode = UNUSABLE;
  }
}
