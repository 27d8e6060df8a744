import type { Equity, Workshop } from '@boneyard/ai-wasm/workshop';

const FIRST_GUESS: Equity = [0.6, 10, 0];
const FIRST_STEPS: Equity = [0.2, 8, 4];
const HALVINGS = 7;

/** Fits the chance of winning from each score to matches of self-play, by compass search. */
export function fitEquity(workshop: Workshop): Equity {
  workshop.playMatches();
  const lossOf = (equity: Equity): number => {
    workshop.setEquity(...equity);
    return workshop.surprise();
  };
  let best = FIRST_GUESS;
  let bestLoss = lossOf(best);
  for (let halvings = 0; halvings < HALVINGS;) {
    const before = best;
    for (const [axis, step] of FIRST_STEPS.entries()) {
      for (const sign of [1, -1]) {
        const value = best[axis]! + (sign * step) / 2 ** halvings;
        const tried = best.with(axis, Math.max(value, 0)) as unknown as Equity;
        const loss = lossOf(tried);
        if (loss < bestLoss) [best, bestLoss] = [tried, loss];
      }
    }
    if (best === before) halvings++;
  }
  return best;
}
