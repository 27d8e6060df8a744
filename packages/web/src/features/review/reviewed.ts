import { isSlip, severityOf, type Review, type ReviewedPlay } from '@boneyard/ai-wasm';
import { rewind, type Hand, type Match } from '@boneyard/engine';
import type { Company } from '../../i18n/names.ts';

/** What the plays of every game's review have. */
export type GradedPlay = Omit<ReviewedPlay, 'analysis'>;

/** A reviewed match, as seen from one seat. */
export interface Reviewed extends Company {
  readonly match: Match;
  readonly review: Review;
  readonly seat: number;
}

export function positionBefore(match: Match, play: ReviewedPlay): Hand {
  return rewind(match.hands[play.hand - 1]!, play.action - 1);
}

/** Four hands of seven leave nothing to draw, whatever the rules allow. */
export function hasDraws({ table, hands }: Match): boolean {
  return table.rules.draw && rewind(hands[0]!, 0).boneyard.length > 0;
}

export function worstPlays<Play extends GradedPlay>(
  { review, seat }: { review: { plays: readonly Play[] }; seat: number },
  most: number,
): Play[] {
  return review.plays
    .filter((play) => play.seat === seat && isSlip(play))
    .toSorted((a, b) => severityOf(b) - severityOf(a))
    .slice(0, most);
}
