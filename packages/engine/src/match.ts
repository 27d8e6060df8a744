import { formatAction } from './action.ts';
import { IllegalAction, InputError } from './errors.ts';
import type { Match } from './game.ts';
import { gameOf, type AnyAction, type AnyHand } from './games.ts';
import { MAX_HANDS } from './shuffle.ts';
import { sidesOf, type AnyTable } from './table.ts';

export type { Match };
export type AnyMatch = Match<AnyHand>;

/** A match before its first deal. */
export function startMatch<T extends AnyTable>(
  table: T,
  options: { target?: number; cut?: string } = {},
): Match<Extract<AnyHand, { table: { game: T['game'] } }>> {
  const { target = table.target, cut = '' } = options;
  if (!Number.isInteger(target) || target < 1 || target > table.maxTarget) {
    throw new InputError({ code: 'targetRange', given: target, max: table.maxTarget });
  }
  return { table: table as never, target, cut, seeds: [], hands: [] };
}

export function currentHand<H extends AnyHand>(match: Match<H>): H {
  const hand = match.hands.at(-1);
  if (!hand) throw new IllegalAction({ code: 'notDealt' });
  return hand;
}

export function scoresOf(match: AnyMatch): readonly number[] {
  return match.hands.at(-1)?.scores ?? sidesOf(match.table).map(() => 0);
}

/** The sides with the best total, of all or of some. */
export function leadersOf(
  match: AnyMatch,
  sides: readonly number[] = sidesOf(match.table),
): number[] {
  const scores = scoresOf(match);
  const best = gameOf(match.table).bestOf(sides.map((side) => scores[side]!));
  return sides.filter((side) => scores[side] === best);
}

/** The sides that have won the match: none yet, one, or several that share the win. */
export function winningSides(match: AnyMatch): number[] {
  return gameOf(match.table).isWon(match) ? leadersOf(match) : [];
}

/** Whether the match is won, or has used up its chain undecided. */
export function isOver(match: AnyMatch): boolean {
  return gameOf(match.table).isWon(match) || match.hands[MAX_HANDS - 1]?.outcome !== undefined;
}

/** Deals the next hand. Only the seed and the cut decide the tiles. */
export function dealHand<H extends AnyHand>(match: Match<H>, seed: string): Match<H> {
  const [game, last] = [gameOf(match.table), match.hands.at(-1)];
  if (last && !last.outcome) throw new IllegalAction({ code: 'handUnfinished' });
  if (game.isWon(match)) throw new IllegalAction({ code: 'matchWon' });
  if (isOver(match)) throw new IllegalAction({ code: 'tooManyHands' });
  return {
    ...match,
    seeds: [...match.seeds, seed],
    hands: [...match.hands, game.deal(match, seed) as H],
  };
}

export function withHand<H extends AnyHand>(match: Match<H>, hand: H): Match<H> {
  return { ...match, hands: match.hands.with(-1, hand) };
}

export function actInMatch<H extends AnyHand>(match: Match<H>, action: AnyAction): Match<H> {
  return withHand(match, gameOf(match.table).act(currentHand(match), formatAction(action)) as H);
}
