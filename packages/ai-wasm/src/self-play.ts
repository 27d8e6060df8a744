import {
  act,
  currentHand,
  dealHand,
  isOver,
  parseAction,
  viewOf,
  withHand,
  type Match,
} from '@boneyard/engine';
import type { OnProgress } from './audit.ts';
import { chooseAction } from './choose.ts';
import type { Level } from './levels.ts';

/** Plays a match to its end with one level in every seat, on the seeds of `chain`. */
export async function playOut(
  start: Match,
  chain: readonly string[],
  level: Level,
  onProgress?: OnProgress,
): Promise<Match> {
  let match = start;
  while (!isOver(match)) {
    match = dealHand(match, chain[match.hands.length + 1]!);
    let hand = currentHand(match);
    while (!hand.outcome) hand = act(hand, parseAction(await chooseAction(level, viewOf(hand))));
    match = withHand(match, hand);
    await onProgress?.(match.hands.length);
  }
  return match;
}
