import { isSlip, severityOf, type Review, type ReviewedPlay } from '@boneyard/ai-wasm';
import { rewind, type Hand, type Match, type Player } from '@boneyard/engine';

/** A reviewed match, as seen from one seat. */
export interface Study {
  readonly match: Match;
  readonly review: Review;
  readonly players: readonly Player[];
  readonly seat: number;
}

export function positionBefore({ match }: Study, play: ReviewedPlay): Hand {
  return rewind(match.hands[play.hand - 1]!, play.action - 1);
}

export function worstPlays({ review, seat }: Study, most: number): ReviewedPlay[] {
  return review.plays
    .filter((play) => play.seat === seat && isSlip(play))
    .toSorted((a, b) => severityOf(b) - severityOf(a))
    .slice(0, most);
}
