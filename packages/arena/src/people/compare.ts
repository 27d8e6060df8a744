import { marginIn } from '@boneyard/ai-wasm';
import { currentHand, sideOf, type View } from '@boneyard/engine';
import type { Bot } from '../players.ts';
import { marginOfError, meanOf, sampleOf } from '../statistics.ts';
import { playAmong, type Company } from './among.ts';

export interface Comparison {
  readonly matches: number;
  readonly hands: number;
  /** The first player's points a hand over the second's, and half the width of its 95% interval. */
  readonly gain: number;
  readonly error: number;
  /** Each player's mean time over a move. */
  readonly milliseconds: readonly number[];
}

/**
 * The first player plays whole matches. The second plays each of their hands again, in the same
 * seat, at the same score and after the same earlier hands, so that only the choices differ.
 */
export async function compare(players: readonly Bot[], company: Company): Promise<Comparison> {
  const times = players.map((): number[] => []);
  const timed =
    (player: number) =>
    async (view: View): Promise<string> => {
      const start = performance.now();
      const action = await players[player]!.choose(view);
      times[player]!.push(performance.now() - start);
      return action;
    };
  const matches = await playAmong(company, async ({ seat, play }) => {
    const side = sideOf(company.table, seat);
    const [match, again] = [await play(timed(0)), await play(timed(1))];
    return {
      match,
      found: marginIn(currentHand(match), side) - marginIn(currentHand(again), side),
    };
  });
  const gains = sampleOf(matches.flat());
  return {
    matches: matches.length,
    hands: gains.count,
    gain: meanOf(gains),
    error: marginOfError(gains),
    milliseconds: times.map((each) => meanOf(sampleOf(each))),
  };
}
