// A saved match is its terms and its actions. Everything else is played again from those.

import { currentHand, formatAction, InputError, playerSchema } from '@boneyard/engine';
import * as v from 'valibot';
import {
  afterActions,
  dealNext,
  openMatch,
  reveal,
  withPosition,
  type DealtMatch,
} from './match.ts';
import { seatSchema, termsSchema } from './terms.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const savedMatchSchema = v.object({
  terms: termsSchema,
  seats: v.pipe(v.array(seatSchema), v.readonly()),
  players: v.pipe(v.array(playerSchema), v.readonly()),
  /** The actions of each hand. */
  hands: v.pipe(v.array(v.array(v.string())), v.nonEmpty()),
  assisted: v.boolean(),
  /** The side that gave up. */
  givenUp: v.optional(count),
  revision: count,
  at: count,
});
export type SavedMatch = v.InferOutput<typeof savedMatchSchema>;

/** With `from`, the hands before that index are left out. */
export function saveMatch(dealt: DealtMatch, from = 0): SavedMatch {
  const { terms, seats, players, assisted, givenUp, revision, at } = dealt;
  const hands = dealt.match.hands
    .slice(from)
    .map(
      (hand, index) =>
        dealt.finished[from + index]?.actions ??
        hand.steps.map((step) => formatAction(step.action)),
    );
  return {
    terms,
    seats,
    players,
    hands,
    assisted,
    ...(givenUp !== undefined && { givenUp }),
    revision,
    at,
  };
}

/**
 * Throws `InputError` or `IllegalAction` when what was saved makes no match. If `known` is the same
 * match at an earlier position, only the actions since are played.
 */
export function restoreMatch(saved: SavedMatch, known?: DealtMatch): DealtMatch {
  const { terms, hands, seats, players, assisted, givenUp, revision, at } = saved;
  if (seats.length !== terms.seats.length || players.length !== seats.length) {
    throw new InputError('a seat has no player');
  }
  let dealt = known?.terms.id === terms.id ? known : openMatch(terms);
  for (const [index, actions] of hands.slice(dealt.match.hands.length - 1).entries()) {
    if (index > 0) dealt = dealNext(dealt);
    // An arranged hand begins with some of its actions taken.
    const hand = currentHand(dealt.match);
    dealt = withPosition(dealt, afterActions(hand, actions.slice(hand.steps.length)));
  }
  const restored = { ...dealt, seats, players, assisted, revision, at };
  return givenUp === undefined ? restored : reveal({ ...restored, givenUp });
}
