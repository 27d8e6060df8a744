import {
  formatAction,
  historyOf,
  isPlay,
  nextLeader,
  seatsOf,
  sideOf,
  viewOf,
  type Match,
  type View,
} from '@boneyard/engine';
import { analyse, chanceBeforeDeal, type Analysis } from '../analysis.ts';
import type { OnProgress } from '../audit.ts';
import { accountOf, type Account } from './account.ts';
import { gradePlay } from './grade.ts';
import { accuracyOf, type Grade } from './scale.ts';

/** Hands and actions are counted from 1. */
export interface Place {
  readonly hand: number;
  readonly action: number;
  readonly seat: number;
}

/** A tile laid, or an opening deferred, and the view that it was chosen from. */
export interface Turn extends Place {
  readonly view: View;
  readonly played: string;
}

export interface ReviewedPlay extends Grade, Place {
  readonly analysis: Analysis;
}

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

/** The turns of each hand. */
export type Turns = readonly (readonly Turn[])[];

export function turnsOf({ hands }: Match): Turns {
  return hands.map((hand, handIndex) => {
    const states = historyOf(hand);
    return hand.steps.flatMap(({ seat, action }, index) => {
      if (!isPlay(action) && action.kind !== 'defer') return [];
      const view = viewOf(states[index]!);
      return { hand: handIndex + 1, action: index + 1, seat, view, played: formatAction(action) };
    });
  });
}

export const isChoice = ({ view }: Turn): boolean => view.legal.length > 1;

/**
 * Every seat's losses are spread over this one number, so that the seat which gave away more in all
 * never has the higher accuracy.
 */
export function choicesPerSeat(match: Match, turns: Turns): number {
  return turns.flat().filter(isChoice).length / match.table.seats;
}

export async function gradeTurns(turns: Turns, onProgress?: OnProgress): Promise<ReviewedPlay[]> {
  const plays: ReviewedPlay[] = [];
  for (const [index, ofHand] of turns.entries()) {
    for (const { view, played, ...place } of ofHand) {
      const analysis = await analyse(view);
      plays.push({ ...place, ...gradePlay(view, analysis, played), analysis });
    }
    await onProgress?.(index + 1);
  }
  return plays;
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
  const turns = turnsOf(match);
  const choices = choicesPerSeat(match, turns);
  const plays = await gradeTurns(turns, onProgress);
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
