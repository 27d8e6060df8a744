/** Sums over pairs of matches, for the first player. Runs are merged by adding them. */
export interface Totals {
  readonly pairs: number;
  readonly wins: number;
  /** The sum of the squares of each pair's wins, for the variance between pairs. */
  readonly winSquares: number;
  readonly hands: number;
  readonly pointsFor: number;
  readonly pointsAgainst: number;
  /** Sums over pairs of lead², lead × hands and hands², for the variance of the margin. */
  readonly leadSquares: number;
  readonly leadHands: number;
  readonly handSquares: number;
  /** Matches that reached the limit of hands. */
  readonly undecided: number;
  readonly firstMoves: number;
  readonly secondMoves: number;
  readonly firstMs: number;
  readonly secondMs: number;
  readonly firstForfeits: number;
  readonly secondForfeits: number;
}

export const NO_TOTALS: Totals = {
  pairs: 0,
  wins: 0,
  winSquares: 0,
  hands: 0,
  pointsFor: 0,
  pointsAgainst: 0,
  leadSquares: 0,
  leadHands: 0,
  handSquares: 0,
  undecided: 0,
  firstMoves: 0,
  secondMoves: 0,
  firstMs: 0,
  secondMs: 0,
  firstForfeits: 0,
  secondForfeits: 0,
};

export function addTotals(totals: Totals, more: Partial<Totals>): Totals {
  const sum = { ...totals };
  for (const key of Object.keys(more) as (keyof Totals)[]) sum[key] += more[key]!;
  return sum;
}

/** The first player's points over each other side's, summed. A whole number, so sums are exact. */
export function leadOf({ pointsFor, pointsAgainst }: Totals, sides: number): number {
  return pointsFor * (sides - 1) - pointsAgainst;
}

/** Makes one observation of the totals of a pair's matches. */
export function closePair(totals: Totals, sides: number): Totals {
  const lead = leadOf(totals, sides);
  return addTotals(totals, {
    pairs: 1,
    winSquares: totals.wins ** 2,
    leadSquares: lead ** 2,
    leadHands: lead * totals.hands,
    handSquares: totals.hands ** 2,
  });
}
