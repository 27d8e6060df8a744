import { marginOfError, type Interval } from '../statistics.ts';
import { leadOf, type Totals } from './totals.ts';

export function marginPerHand(totals: Totals, sides: number): number {
  return leadOf(totals, sides) / (sides - 1) / totals.hands;
}

/** The 95% interval of the margin, a ratio of two sums over pairs, by the delta method. */
export function marginInterval(totals: Totals, sides: number, target: number): Interval {
  const { pairs, hands, leadSquares, leadHands, handSquares } = totals;
  // Results of release 1.0.0 lack these sums. With them, this inequality always holds.
  if (pairs < 2 || handSquares * pairs < hands ** 2) return [-Infinity, Infinity];
  const ratio = leadOf(totals, sides) / hands;
  const residuals = leadSquares - 2 * ratio * leadHands + ratio ** 2 * handSquares;
  // As for the share, two pairs are added: one won and one lost by the target.
  const squares = residuals / (sides - 1) ** 2 + 2 * target ** 2;
  const error = marginOfError({ count: pairs + 2, sum: 0, squares }) / (hands / pairs);
  const margin = marginPerHand(totals, sides);
  return [margin - error, margin + error];
}
