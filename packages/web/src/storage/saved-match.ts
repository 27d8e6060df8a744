// A saved match is its secret and its actions. Everything else is played again from those.

import { LEVELS } from '@boneyard/ai-wasm';
import {
  actInMatch,
  chainFrom,
  dealHand,
  formatAction,
  parseAction,
  playerSchema,
  startMatch,
  TABLE_IDS,
  TABLES,
} from '@boneyard/engine';
import * as v from 'valibot';
import type { Game } from '../machine/game.ts';
import { Slot, type Format } from './slot.ts';

const savedSchema = v.object({
  id: v.string(),
  revision: v.number(),
  secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  table: v.picklist(TABLE_IDS),
  target: v.number(),
  cut: v.string(),
  level: v.picklist(LEVELS),
  players: v.array(playerSchema),
  assisted: v.boolean(),
  givenUp: v.boolean(),
  withoutHard: v.boolean(),
  daily: v.optional(v.string()),
  hands: v.pipe(v.array(v.array(v.string())), v.nonEmpty()),
});

const savedMatch: Format<Game> = {
  version: 1,
  parse(data) {
    const { secret, table, target, cut, hands, ...rest } = v.parse(savedSchema, data);
    if (rest.players.length !== TABLES[table].seats) throw new Error('a seat has no player');
    const chain = chainFrom(secret);
    const match = hands.reduce(
      (before, actions, index) =>
        actions.map(parseAction).reduce(actInMatch, dealHand(before, chain[index + 1]!)),
      startMatch(TABLES[table], { target, cut }),
    );
    return { ...rest, chain, match };
  },
  format: ({ chain, match, ...rest }) => ({
    ...rest,
    secret: chain.at(-1),
    table: match.table.id,
    target: match.target,
    cut: match.cut,
    hands: match.hands.map((hand) => hand.steps.map((step) => formatAction(step.action))),
  }),
};

export const matchSlot = new Slot('match', savedMatch);
/** A daily deal is kept apart, so that it can be played beside an unfinished match. */
export const dailySlot = new Slot('daily', savedMatch);

/** Which of the two a reload returns to. */
export const lastPlayedSlot = new Slot<string>('last-played', {
  version: 1,
  parse: (data) => v.parse(v.object({ id: v.string() }), data).id,
  format: (id) => ({ id }),
});

export function slotOf(game: Game): Slot<Game> {
  return game.daily === undefined ? matchSlot : dailySlot;
}
