import { sideOf, sidesOf, type Match, type Table } from '@boneyard/engine';
import type { ReviewedPlay } from './plays.ts';
import { totalCharge } from './scale.ts';
import { marginIn, scaleOf, sum } from './stakes.ts';

/** Where a side's margin came from, in points: `margin = deals + draws - own + others`. */
export interface Account {
  readonly margin: number;
  /** What its tiles were worth at its first play of each hand, above the mean of all sides. */
  readonly deals: number;
  /** The rest of the luck: the draws, and how the hidden tiles lay. */
  readonly draws: number;
  /** What its own decisions cost. */
  readonly own: number;
  /** What the other sides' decisions gave it. */
  readonly others: number;
}

/**
 * The table's points for each point of charge. Near the target a charge comes from chances, and can
 * be many times the points that were lost. One rate for the whole match brings the total down to
 * those points, and leaves the sides in the order of their accuracies.
 */
function pointsPerCharge(plays: readonly ReviewedPlay[], scale: number): number {
  const lost = sum(
    plays.map((play) => Math.min(play.loss / (play.shown ?? 1), scale * totalCharge([play]))),
  );
  return lost === 0 ? 0 : lost / totalCharge(plays);
}

function worthOfDeals(
  { table, hands }: Match,
  plays: readonly ReviewedPlay[],
  side: number,
): number {
  const ours = plays.filter((play) => sideOf(table, play.seat) === side);
  const firstPlays = ours.filter((play, index) => play.hand !== ours[index - 1]?.hand);
  const settled = firstPlays.filter((play) => hands[play.hand - 1]!.outcome);
  return sum(settled.map((play) => play.analysis.plays[0]!.points));
}

/** What a side was charged, and the mean of what the other sides were. */
export function chargesOf(
  table: Table,
  plays: readonly ReviewedPlay[],
  side: number,
): Pick<Account, 'own' | 'others'> {
  const own = totalCharge(plays.filter((play) => sideOf(table, play.seat) === side));
  return { own, others: (totalCharge(plays) - own) / (table.sides - 1) };
}

export function accountOf(match: Match, plays: readonly ReviewedPlay[], side: number): Account {
  const { table, hands } = match;
  const rate = pointsPerCharge(plays, scaleOf(table));
  const margin = sum(hands.map((hand) => marginIn(hand, side)));
  // Each side sees only its own tiles, so without the mean every side could have had bad deals.
  const worths = sidesOf(table).map((each) => worthOfDeals(match, plays, each));
  const deals = worths[side]! - sum(worths) / table.sides;
  const charges = chargesOf(table, plays, side);
  const [own, others] = [rate * charges.own, rate * charges.others];
  return { margin, deals, draws: margin - deals + own - others, own, others };
}

/** Rounded so that it still adds up: the draws, which are what remains, take the difference. */
export function roundAccount(account: Account, digits: number): Account {
  const round = (value: number): number => Number(value.toFixed(digits)) + 0;
  const [margin, deals] = [round(account.margin), round(account.deals)];
  const [own, others] = [round(account.own), round(account.others)];
  return { margin, deals, draws: round(margin - deals + own - others), own, others };
}
