import { isDouble, TILES, type Tile } from '@boneyard/engine';
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import { FALSE, HOLDS, type Finding } from './finding.ts';

/** Fewer deals leave the rarest cell too thin for a chi-square test. */
export const MIN_DEALS = 200;
export const MAX_DEALS = 1_000_000;

/** With two tests, a fair shuffle fails about one run in 5,000. */
const SIGNIFICANCE = 0.0001;
const HAND = 7;
const DOUBLES = 7;
/** Hands with this many doubles or more are counted together. */
const MANY = 4;

interface Test {
  readonly chiSquare: number;
  readonly degrees: number;
  readonly p: number;
}

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
}

/** The exact chance of each number of doubles in a hand of seven. */
function doubleOdds(): number[] {
  const few = Array.from(
    { length: MANY },
    (_, doubles) =>
      (choose(DOUBLES, doubles) * choose(TILES.length - DOUBLES, HAND - doubles)) /
      choose(TILES.length, HAND),
  );
  return [...few, few.reduce((rest, chance) => rest - chance, 1)];
}

function test(
  seen: readonly number[],
  expected: readonly number[],
  degrees: number,
  scale = 1,
): Test {
  const chiSquare =
    scale *
    seen.reduce((sum, count, cell) => sum + (count - expected[cell]!) ** 2 / expected[cell]!, 0);
  return { chiSquare, degrees, p: 1 - chiSquareCdf(chiSquare, degrees) };
}

function describe({ chiSquare, degrees, p }: Test): string {
  return `chi-square ${chiSquare.toFixed(1)} on ${degrees} degrees of freedom, p = ${p.toFixed(4)}`;
}

/** Deals many orders, and tests where each tile lands and how many doubles seat 0 gets. */
export function checkShuffle(deals: number, nextOrder: () => readonly Tile[]): Finding {
  const size = TILES.length;
  const places = Array.from({ length: size * size }, () => 0);
  const seen = Array.from({ length: MANY + 1 }, () => 0);
  for (let deal = 0; deal < deals; deal++) {
    const order = nextOrder();
    for (const [place, tile] of order.entries()) places[TILES.indexOf(tile) * size + place]!++;
    seen[Math.min(order.slice(0, HAND).filter(isDouble).length, MANY)]!++;
  }
  // Each deal fills every row and column exactly once, which inflates Pearson's sum by 28/27.
  const positions = test(
    places,
    places.map(() => deals / size),
    (size - 1) ** 2,
    (size - 1) / size,
  );
  const expected = doubleOdds().map((chance) => chance * deals);
  const doubles = { ...test(seen, expected, MANY), seen, expected };
  const ok = Math.min(positions.p, doubles.p) >= SIGNIFICANCE;
  return {
    status: ok ? HOLDS : FALSE,
    lines: [
      `${deals} hands dealt from fresh seeds`,
      `each tile in each position: ${describe(positions)}`,
      `doubles in a hand of seven: ${describe(doubles)}`,
      ...seen.map(
        (count, held) =>
          `  ${held}${held === MANY ? '+' : ' '} ${String(count).padStart(8)} seen, ${expected[held]!.toFixed(1)} expected`,
      ),
      ok
        ? 'OK: no sign of bias.'
        : `FAILED: a fair shuffle gives a p below ${SIGNIFICANCE} about once in 5,000 runs.`,
    ],
    json: { ok, hands: deals, positions, doubles },
  };
}
