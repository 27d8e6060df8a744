// Finds the game that a table or a request belongs to.

import type { Action } from './action.ts';
import type { Game } from './game.ts';
import type { Hand } from './hand.ts';
import { LINE_GAME } from './line-game.ts';
import { conform, fields, parsedText } from './schema.ts';
import { parseTable, type AnyTable } from './table.ts';
import type { TrainAction } from './train/action.ts';
import { TRAIN_GAME } from './train/game.ts';
import type { TrainHand } from './train/hand.ts';
import type { TrainView } from './train/view.ts';
import type { View } from './view.ts';

export type AnyAction = Action | TrainAction;
export type AnyHand = Hand | TrainHand;
export type AnyView = View | TrainView;
type AnyGame = Game<AnyHand, AnyView>;

const GAMES: Record<AnyTable['game'], AnyGame> = { line: LINE_GAME, train: TRAIN_GAME };

export function gameOf(table: Pick<AnyTable, 'game'>): AnyGame {
  return GAMES[table.game];
}

const namesTable = fields({ table: parsedText((id) => parseTable(id).game, 'The id of a table.') });

/** Checks a request of the bot protocol by the rules of the game that it names. */
export function parseAnyView(data: unknown): AnyView {
  return GAMES[conform(namesTable, data).table].parseView(data);
}
