import { setImmediate } from 'node:timers/promises';
import {
  act,
  currentHand,
  dealHand,
  isOver,
  legalActions,
  parseAction,
  viewOf,
  withHand,
  type Match,
} from '@boneyard/engine';
import type { Bot } from '../players.ts';
import { Forfeit } from '../protocol/exec-bot.ts';

export interface Played {
  readonly match: Match;
  readonly forfeit?: { readonly seat: number; readonly message: string };
}

type Seating = (seat: number) => Pick<Bot, 'choose'>;

/** Deals one more hand and plays it out, or up to a forfeit. */
export async function playHand(before: Match, seed: string, botAt: Seating): Promise<Played> {
  // Our players never wait for anything, so without this no signal or request to stop is heard.
  await setImmediate();
  const match = dealHand(before, seed);
  let hand = currentHand(match);
  try {
    while (!hand.outcome) {
      const legal = legalActions(hand);
      const forced = legal.length === 1;
      hand = act(
        hand,
        forced ? legal[0]! : parseAction(await botAt(hand.turn).choose(viewOf(hand))),
      );
    }
    return { match: withHand(match, hand) };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    return { match: withHand(match, hand), forfeit: { seat: hand.turn, message: error.message } };
  }
}

export async function playMatch(
  start: Match,
  chain: readonly string[],
  botAt: Seating,
): Promise<Played> {
  let played: Played = { match: start };
  while (!played.forfeit && !isOver(played.match)) {
    played = await playHand(played.match, chain[played.match.hands.length + 1]!, botAt);
  }
  return played;
}
