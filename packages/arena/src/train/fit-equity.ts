import { setMatchRules, type Equity, type Workshop } from '@boneyard/ai-wasm/workshop';
import type { Table } from '@boneyard/engine';

export const USUAL_EQUITY: Equity = [2.6, 0.4, 0.1];
const FIRST_STEPS: Equity = [0.4, 0.2, 0.1];
const HALVINGS = 4;

/** Compass search: steps along each axis in turn, and halves the steps when none helps. */
function minimise(lossOf: (equity: Equity) => number, start: Equity): Equity {
  let best = start;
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

/** Fits the chance of winning from each score to the net's own matches. A match to love is no race. */
export function fitEquity(
  workshop: Workshop,
  tables: readonly Table[],
  start: Equity,
  reseed: () => void,
): Equity {
  const { memory, STANDINGS, STANDINGS_BYTES } = workshop;
  const standings = new Uint8Array(memory.buffer, STANDINGS.value, STANDINGS_BYTES.value);
  const races = tables
    .filter((table) => table.rules.finish !== 'love')
    .map((table) => {
      setMatchRules(workshop, table);
      workshop.setEquity(...start);
      reseed();
      workshop.collectStandings();
      return { table, played: standings.slice() };
    });
  const lossOf = (equity: Equity): number =>
    races.reduce((sum, { table, played }) => {
      setMatchRules(workshop, table);
      workshop.setEquity(...equity);
      standings.set(played);
      return sum + workshop.logLoss();
    }, 0);
  return minimise(lossOf, start);
}
