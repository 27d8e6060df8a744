import { addDecisions, ratingOf, type Decisions, type Rating } from '@boneyard/ai-wasm';
import { lineTableOf, type Table } from '@boneyard/engine';
import { gameKeyOf } from '../../../services/storage/tally.ts';
import { isRated, type Studied } from '../studies.ts';

/** A rating rests on this many of the newest matches, so that it follows a player who improves. */
export const WINDOW = 20;

export interface Game {
  readonly key: string;
  readonly table: Table;
  /** Those of each rated match, oldest first. */
  readonly matches: readonly Decisions[];
}

/** Each table and set of house rules with a rated match, the last played first. */
export function gamesIn(studies: readonly Studied[]): Game[] {
  const games = new Map<string, Game>();
  for (const { result, decisions } of studies.filter(isRated)) {
    if (!decisions?.atRandom) continue;
    const key = gameKeyOf(result);
    const game = games.get(key) ?? { key, table: lineTableOf(result), matches: [] };
    games.set(key, { ...game, matches: [decisions, ...game.matches] });
  }
  return [...games.values()];
}

export function recentIn(matches: readonly Decisions[]): Decisions {
  return addDecisions(matches.slice(-WINDOW));
}

/** The rating as it stood after each match. */
export function ratingsOf({ table, matches }: Game): Rating[] {
  return matches.map((_, index) => ratingOf(table, recentIn(matches.slice(0, index + 1)))!);
}
