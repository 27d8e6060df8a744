import { setImmediate } from 'node:timers/promises';
import {
  currentHand,
  dealHand,
  gameOf,
  isOver,
  withHand,
  type AnyHand,
  type Match,
} from '@boneyard/engine';
import type { Bot } from '../players.ts';
import { Forfeit } from '../protocol/exec-bot.ts';

export interface Played<H extends AnyHand> {
  readonly match: Match<H>;
  readonly forfeit?: { readonly seat: number; readonly message: string };
}

type Seating = (seat: number) => Pick<Bot, 'choose'>;

/** Deals one more hand and plays it out, or up to a forfeit. */
export async function playHand<H extends AnyHand>(
  before: Match<H>,
  seed: string,
  botAt: Seating,
): Promise<Played<H>> {
  // Our players never wait for anything, so without this no signal or request to stop is heard.
  await setImmediate();
  const match = dealHand(before, seed);
  const game = gameOf(match.table);
  let hand = currentHand(match);
  try {
    while (!hand.outcome) {
      const legal = game.legalActions(hand);
      const action =
        legal.length === 1 ? legal[0]! : await botAt(hand.turn).choose(game.viewOf(hand));
      hand = game.act(hand, action) as H;
    }
    return { match: withHand(match, hand) };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    return { match: withHand(match, hand), forfeit: { seat: hand.turn, message: error.message } };
  }
}

export async function playMatch<H extends AnyHand>(
  start: Match<H>,
  chain: readonly string[],
  botAt: Seating,
): Promise<Played<H>> {
  let played: Played<H> = { match: start };
  while (!played.forfeit && !isOver(played.match)) {
    played = await playHand(played.match, chain[played.match.hands.length + 1]!, botAt);
  }
  return played;
}
