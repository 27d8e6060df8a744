import { nextLeader, seatsOf, sideOf, type Match } from '@boneyard/engine';
import { chanceBeforeDeal } from '../analysis.ts';
import type { OnProgress } from '../audit.ts';
import { accountOf, type Account } from './account.ts';
import { accuracyOf } from './scale.ts';
import { choicesPerSeat, gradePlays, playsOf, type ReviewedPlay } from './plays.ts';

export interface SeatReview {
  readonly accuracy?: number;
  /** That of the seat and its partner together. */
  readonly sideAccuracy?: number;
  readonly account: Account;
  /** Its side's chance of winning the match before the first deal, and after each finished hand. */
  readonly chances: readonly number[];
}

export interface Review {
  readonly plays: readonly ReviewedPlay[];
  readonly seats: readonly SeatReview[];
}

async function chancesOf({ table, target, hands }: Match, side: number): Promise<number[]> {
  const chances = [1 / table.sides];
  for (const hand of hands.filter(({ outcome }) => outcome)) {
    const standing = { table, target, scores: hand.scores, leader: nextLeader(hand) };
    chances.push(await chanceBeforeDeal(standing, side));
  }
  return chances;
}

/** Grades every play, each from the view of the seat that made it. */
export async function reviewMatch(match: Match, onProgress?: OnProgress): Promise<Review> {
  const { table } = match;
  const ungraded = playsOf(match);
  const choices = choicesPerSeat(match, ungraded);
  const plays = await gradePlays(ungraded, onProgress);
  const seats: SeatReview[] = [];
  for (const seat of seatsOf(table)) {
    const side = sideOf(table, seat);
    const ofSide = plays.filter((play) => sideOf(table, play.seat) === side);
    seats.push({
      accuracy: accuracyOf(
        plays.filter((play) => play.seat === seat),
        choices,
      ),
      sideAccuracy: accuracyOf(ofSide, (choices * table.seats) / table.sides),
      account: accountOf(match, plays, side),
      chances: await chancesOf(match, side),
    });
  }
  return { plays, seats };
}
