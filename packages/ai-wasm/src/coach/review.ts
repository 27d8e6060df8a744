import {
  formatAction,
  historyOf,
  isPlay,
  nextLeader,
  seatsOf,
  sideOf,
  viewOf,
  type Hand,
  type Match,
  type View,
} from '@boneyard/engine';
import { analyse, chanceBeforeDeal, type Analysis } from '../analysis.ts';
import type { OnProgress } from '../audit.ts';
import { accuracyOf, gradePlay, type Grade } from './grade.ts';

/** Hands and actions are counted from 1. */
export interface ReviewedPlay extends Grade {
  readonly hand: number;
  readonly action: number;
  readonly seat: number;
  readonly analysis: Analysis;
}

/** Where a side's margin came from, in points: `margin = deals + draws - own + others`. */
export interface Account {
  readonly margin: number;
  /** What its tiles were worth at its first play of each hand. */
  readonly deals: number;
  /** The rest of the luck: the draws, and how the hidden tiles lay. */
  readonly draws: number;
  /** What its own decisions cost. */
  readonly own: number;
  /** What the other sides' decisions gave it. */
  readonly others: number;
}

export interface SeatReview {
  readonly accuracy?: number;
  readonly account: Account;
  /** Its side's chance of winning the match before the first deal, and after each finished hand. */
  readonly chances: readonly number[];
}

export interface Review {
  readonly plays: readonly ReviewedPlay[];
  readonly seats: readonly SeatReview[];
}

const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

type Wanted = (view: View) => boolean;

async function reviewHand(hand: Hand, number: number, wanted: Wanted): Promise<ReviewedPlay[]> {
  const states = historyOf(hand);
  const plays: ReviewedPlay[] = [];
  for (const [index, { seat, action }] of hand.steps.entries()) {
    if (!isPlay(action)) continue;
    const view = viewOf(states[index]!);
    if (!wanted(view)) continue;
    const analysis = await analyse(view);
    plays.push({
      hand: number,
      action: index + 1,
      seat,
      ...gradePlay(view, analysis, formatAction(action)),
      analysis,
    });
  }
  return plays;
}

async function reviewHands(
  { hands }: Match,
  onProgress?: OnProgress,
  wanted: Wanted = () => true,
): Promise<ReviewedPlay[]> {
  const plays: ReviewedPlay[] = [];
  for (const [index, hand] of hands.entries()) {
    plays.push(...(await reviewHand(hand, index + 1, wanted)));
    await onProgress?.(index + 1);
  }
  return plays;
}

/** One seat's accuracy, without the cost of reviewing the others or its forced plays. */
export async function accuracyIn(
  match: Match,
  seat: number,
  onProgress?: OnProgress,
): Promise<number | undefined> {
  const isOwnChoice: Wanted = (view) => view.seat === seat && view.legal.length > 1;
  return accuracyOf(await reviewHands(match, onProgress, isOwnChoice));
}

function accountOf(match: Match, plays: readonly ReviewedPlay[], side: number): Account {
  const { table, hands } = match;
  const rivals = table.sides - 1;
  const finished = plays.filter((play) => hands[play.hand - 1]!.outcome);
  const ours = finished.filter((play) => sideOf(table, play.seat) === side);
  const scores = hands.findLast((hand) => hand.outcome)?.scores ?? [];
  const margin = sum(scores.map((score, each) => (each === side ? score : -score / rivals)));
  const firstPlays = ours.filter((play, index) => play.hand !== ours[index - 1]?.hand);
  const deals = sum(firstPlays.map((play) => play.analysis.plays[0]!.points));
  const own = sum(ours.map((play) => play.loss));
  const others = (sum(finished.map((play) => play.loss)) - own) / rivals;
  return { margin, deals, draws: margin - deals + own - others, own, others };
}

async function chancesOf({ table, target, hands }: Match, side: number): Promise<number[]> {
  const chances = [1 / table.sides];
  for (const hand of hands.filter(({ outcome }) => outcome)) {
    chances.push(
      await chanceBeforeDeal(
        { table, target, scores: hand.scores, leader: nextLeader(hand) },
        side,
      ),
    );
  }
  return chances;
}

/** Grades every play, each from the view of the seat that made it. */
export async function reviewMatch(match: Match, onProgress?: OnProgress): Promise<Review> {
  const plays = await reviewHands(match, onProgress);
  const seats: SeatReview[] = [];
  for (const seat of seatsOf(match.table)) {
    const side = sideOf(match.table, seat);
    const accuracy = accuracyOf(plays.filter((play) => play.seat === seat));
    seats.push({
      accuracy,
      account: accountOf(match, plays, side),
      chances: await chancesOf(match, side),
    });
  }
  return { plays, seats };
}
