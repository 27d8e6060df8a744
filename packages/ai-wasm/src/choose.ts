import { InputError, parseView, type AnyView } from '@boneyard/engine';
import { CURRENT_FILES } from './assets.ts';
import { inputOf } from './input.ts';
import { isLevel, LEVELS, type Level } from './levels.ts';
import type { Files, Player } from './players/input.ts';
import * as players from './players/levels.ts';

const PLAYERS: Readonly<Record<Level, Player>> = players;

/** A build answers nothing, and has no words of its own, when no deal fits the view. */
export function answered<T>(answer: T | undefined): T {
  if (answer === undefined) throw new InputError('no deal could lead to this view');
  return answer;
}

export async function ask(player: Player, files: Files, request: AnyView): Promise<string> {
  const view = parseView(request);
  return view.legal.length === 1 ? view.legal[0]! : answered(await player(inputOf(view), files));
}

/** The action that a level takes. It depends on the view and on nothing else. */
export async function chooseAction(level: Level, view: AnyView): Promise<string> {
  if (!isLevel(level)) throw new RangeError(`the level must be one of ${LEVELS.join(', ')}`);
  return ask(PLAYERS[level], CURRENT_FILES, view);
}
