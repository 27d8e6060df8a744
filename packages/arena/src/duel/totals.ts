/** Sums over pairs of matches, for the first player. Runs are merged by adding them. */
export interface Totals {
  readonly pairs: number;
  readonly wins: number;
  /** The sum of the squares of each pair's wins, for the variance between pairs. */
  readonly winSquares: number;
  readonly hands: number;
  readonly pointsFor: number;
  readonly pointsAgainst: number;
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
