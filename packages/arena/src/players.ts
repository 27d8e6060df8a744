import { BUILDS, chooseAction, isLevel, LEVELS } from '@boneyard/ai-wasm';
import { hash, InputError, quote, type Player, type View } from '@boneyard/engine';
import { ExecBot } from './protocol/exec-bot.ts';

export interface Bot {
  choose(view: View): Promise<string>;
  stop(): void;
}

const EXEC = /^(?:([\w:.-]+)=)?exec:(.*\S.*)$/s;

/** Checks a player as typed: a level, `random`, `exec:COMMAND` or `NAME=exec:COMMAND`. */
export function parsePlayer(text: string): string {
  const word = text.trim().toLowerCase();
  if (word === 'random' || isLevel(word)) return word;
  if (EXEC.test(text)) return text;
  throw new InputError(
    `${quote(text)} is not a player: choose random, ${LEVELS.join(', ')} or exec:COMMAND`,
  );
}

export function nameOf(player: string): string {
  return EXEC.exec(player)?.[1] ?? player;
}

export function recordEntry(player: string): Player {
  const name = nameOf(player);
  if (isLevel(player)) return { name, bot: player, build: BUILDS[player] };
  return { name, bot: player === 'random' ? player : 'exec' };
}

/** Its chance comes from the view, so that it too can be replayed. */
function chooseAtRandom(view: View): string {
  const roll = hash([view.table, view.scores, view.tiles, view.actions].join(':'));
  return view.legal[Number.parseInt(roll.slice(0, 8), 16) % view.legal.length]!;
}

/** `seconds` is how long an outside program may take over a move. */
export function botFor(player: string, seconds: number): Bot {
  const command = EXEC.exec(player)?.[2];
  if (command) return new ExecBot(command, seconds);
  return {
    choose: async (view) => (isLevel(player) ? chooseAction(player, view) : chooseAtRandom(view)),
    stop: () => {},
  };
}
