// Whole matches in which one seat is measured, among players of one kind.

import {
  chainFrom,
  hash,
  InputError,
  isOver,
  startMatch,
  type Match,
  type Table,
  type View,
} from '@boneyard/engine';
import { playHand } from '../duel/play-match.ts';
import type { Bot } from '../players.ts';

export interface Company {
  readonly table: Table;
  /** The player in every seat but one. */
  readonly among: Pick<Bot, 'choose'>;
  readonly matches: number;
  readonly seed: string;
  /** Stops the run at the end of a match. */
  readonly signal?: AbortSignal;
}

/** A hand about to be dealt. */
export interface Sitting {
  readonly seat: number;
  /** Plays it with this chooser in the seat. It may be called again, for the same deal. */
  play(choose: (view: View) => Promise<string>): Promise<Match>;
}

/** Gives what `onHand` found in each hand of each match. The seat moves round from match to match. */
export async function playAmong<T>(
  { table, among, matches, seed, signal }: Company,
  onHand: (sitting: Sitting) => Promise<{ match: Match; found: T }>,
): Promise<T[][]> {
  const all: T[][] = [];
  for (let index = 0; index < matches; index++) {
    if (signal?.aborted) break;
    const [chain, seat] = [chainFrom(hash(`${seed}:${index}`)), index % table.seats];
    const ofMatch: T[] = [];
    for (let match: Match = startMatch(table); !isOver(match);) {
      const before = match;
      const play: Sitting['play'] = async (choose) => {
        const botAt = (at: number): Pick<Bot, 'choose'> => (at === seat ? { choose } : among);
        const played = await playHand(before, chain[before.hands.length + 1]!, botAt);
        const { forfeit } = played;
        if (forfeit)
          throw new InputError(`the bot in seat ${forfeit.seat} failed: ${forfeit.message}`);
        return played.match;
      };
      const result = await onHand({ seat, play });
      ofMatch.push(result.found);
      match = result.match;
    }
    all.push(ofMatch);
  }
  return all;
}
