import {
  ALL_BUILDS,
  chooseAction,
  chooseActionAs,
  findBuild,
  GAME_BUILDS,
  isLevel,
  LEVELS,
} from '@boneyard/ai-wasm';
import {
  hashBelow,
  InputError,
  quote,
  type AnyTable,
  type AnyView,
  type Player,
} from '@boneyard/engine';
import { ExecBot } from './protocol/exec-bot.ts';

export interface Bot {
  choose(view: AnyView): Promise<string>;
  stop(): Promise<void>;
}

const EXEC = /^(?:([\w:.-]+)=)?exec:(.*\S.*)$/s;

/** Checks a player as typed: a level, `LEVEL@BUILD`, `random`, `exec:COMMAND` or `NAME=exec:COMMAND`. */
export function parsePlayer(text: string): string {
  const word = text.trim().toLowerCase();
  if (word === 'random' || isLevel(word) || findBuild(word)) return word;
  if (EXEC.test(text)) return text;
  const earlier = ALL_BUILDS.flatMap((build) => (build.isCurrent ? [] : [build.name]));
  const ours = ['random', ...LEVELS, ...earlier].join(', ');
  throw new InputError(`${quote(text)} is not a player: choose ${ours} or exec:COMMAND`);
}

/** The one player of a side, or the two of `hard+medium`. A command may hold a +, so it comes last. */
export function membersOf(side: string): string[] {
  return /^([\w@\s]+)\+(.*)$/s.exec(side)?.slice(1) ?? [side];
}

export function parseSide(text: string): string {
  return membersOf(text).map(parsePlayer).join('+');
}

export function nameOf(side: string): string {
  return membersOf(side)
    .map((player) => EXEC.exec(player)?.[1] ?? player)
    .join('+');
}

export function recordEntry(player: string, { game }: AnyTable): Player {
  const name = nameOf(player);
  if (isLevel(player)) return { name, bot: player, build: GAME_BUILDS[game][player] };
  const build = findBuild(player);
  if (build) return { name, bot: build.level, build: build.id };
  return { name, bot: player === 'random' ? player : 'exec' };
}

/** Its chance comes from the view, so that it too can be replayed. */
function chooseAtRandom(view: AnyView): string {
  const seed = [view.table, view.scores, view.tiles, view.actions].join(':');
  return view.legal[hashBelow(seed, view.legal.length)]!;
}

/** `seconds` is how long an outside program may take over a move. */
export function botFor(player: string, seconds: number): Bot {
  const command = EXEC.exec(player)?.[2];
  if (command) return new ExecBot(command, seconds);
  const choose = async (view: AnyView): Promise<string> => {
    if (player === 'random') return chooseAtRandom(view);
    return isLevel(player) ? chooseAction(player, view) : chooseActionAs(player, view);
  };
  return { choose, stop: async () => {} };
}
