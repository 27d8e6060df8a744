import { createInterface } from 'node:readline';
import { InputError, parseAnyView, parseJson } from '@boneyard/engine';
import type { Bot } from '../players.ts';
import { Forfeit } from './exec-bot.ts';

async function answer(bot: Bot, line: string): Promise<{ action: string } | { error: string }> {
  try {
    return { action: await bot.choose(parseAnyView(parseJson(line))) };
  } catch (error) {
    if (error instanceof InputError || error instanceof Forfeit) return { error: error.message };
    throw error;
  }
}

/** Answers requests on standard input until it closes. */
export async function serve(bot: Bot): Promise<void> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim()) console.log(JSON.stringify(await answer(bot, line)));
  }
}
