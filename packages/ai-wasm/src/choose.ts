import { InputError, parseAnyView, parseTable, type AnyView } from '@boneyard/engine';
import { CURRENT_FILES, type AllFiles } from './assets.ts';
import { inputOf } from './input.ts';
import { isLevel, LEVELS, type GameName, type Level } from './levels.ts';
import { trainInputOf } from './mexican-train/input.ts';
import * as trainPlayers from './mexican-train/players/levels.ts';
import * as linePlayers from './players/levels.ts';

/** A build's code, which takes the input of its own game. */
export type AnyPlayer = (
  input: never,
  files: AllFiles,
) => string | undefined | Promise<string | undefined>;

const GAMES: Record<
  GameName,
  { readonly players: Record<Level, AnyPlayer>; readonly inputOf: (view: never) => unknown }
> = {
  line: { players: linePlayers, inputOf },
  train: { players: trainPlayers, inputOf: trainInputOf },
};

export const gameIn = (view: AnyView): GameName => parseTable(view.table).game;

/** A build answers nothing, and has no words of its own, when no deal fits the view. */
export function answered<T>(answer: T | undefined): T {
  if (answer === undefined) throw new InputError('no deal could lead to this view');
  return answer;
}

export async function ask(player: AnyPlayer, files: AllFiles, request: AnyView): Promise<string> {
  const view = parseAnyView(request);
  if (view.legal.length === 1) return view.legal[0]!;
  return answered(await player(GAMES[gameIn(view)].inputOf(view as never) as never, files));
}

/** The action that a level takes. It depends on the view and on nothing else. */
export async function chooseAction(level: Level, view: AnyView): Promise<string> {
  if (!isLevel(level)) throw new RangeError(`the level must be one of ${LEVELS.join(', ')}`);
  return ask(GAMES[gameIn(view)].players[level], CURRENT_FILES, view);
}
