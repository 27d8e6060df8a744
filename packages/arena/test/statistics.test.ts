import { expect, test } from 'vitest';
import { hash } from '@boneyard/engine';
import { chanceBins } from '../src/calibrate/calibrate.ts';
import { marginInterval } from '../src/duel/margin.ts';
import { addTotals, NO_TOTALS } from '../src/duel/totals.ts';
import { eloOf, sampleOf, shareInterval, sprt } from '../src/statistics.ts';

const roll = (...salt) => Number.parseInt(hash(salt.join(':')).slice(0, 8), 16) / 2 ** 32;

/** A pair's share of wins: the deal decides half of all pairs, and the players the rest. */
function pairShare(truth, ...salt) {
  if (roll('deal', ...salt) < 0.5) return 0.5;
  const skill = 2 * truth - 0.5;
  return (Number(roll('first', ...salt) < skill) + Number(roll('second', ...salt) < skill)) / 2;
}

test.each([0.5, 0.62])('the interval covers a true share of %d about 95 times in 100', (truth) => {
  const covered = Array.from({ length: 600 }, (_, run) => {
    const [low, high] = shareInterval(
      sampleOf(Array.from({ length: 60 }, (_pair, pair) => pairShare(truth, run, pair))),
    );
    return low <= truth && truth <= high;
  });
  expect(Math.abs(covered.filter(Boolean).length / covered.length - 0.95)).toBeLessThan(0.025);
});

/** The exact chance that the interval holds the truth, where pairs are won and lost at these rates. */
function coverage(pairs, wonRate, lostRate) {
  const truth = 0.5 + (wonRate - lostRate) / 2;
  const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
  const term = (rate, count) => rate ** count / factorial(count);
  let covered = 0;
  for (let won = 0; won <= pairs; won++) {
    for (let lost = 0; won + lost <= pairs; lost++) {
      const split = pairs - won - lost;
      const sample = { count: pairs, sum: won + split / 2, squares: won + split / 4 };
      const [low, high] = shareInterval(sample);
      if (low > truth || truth > high) continue;
      covered += term(wonRate, won) * term(lostRate, lost) * term(1 - wonRate - lostRate, split);
    }
  }
  return covered * factorial(pairs);
}

test.each([
  [0.03, 0],
  [0.03, 0.01],
  [0.05, 0.05],
  [0.1, 0.02],
  [0.25, 0.2],
])('at 40 pairs, %d of them won and %d lost, the interval holds', (won, lost) => {
  expect(coverage(40, won, lost)).toBeGreaterThan(0.945);
});

test('pairs that all split are not taken for certainty', () => {
  const [low, high] = shareInterval(sampleOf(Array(40).fill(0.5)));
  expect(high - low).toBeGreaterThan(0.06);
});

test("the margin's interval covers a true 2 points a hand at least 95 times in 100", () => {
  const covered = Array.from({ length: 400 }, (_, run) => {
    const pairs = Array.from({ length: 40 }, (_pair, pair) => {
      const hands = 8 + Math.floor(20 * roll('hands', run, pair));
      const lead = 2 * hands + 300 * (roll('lead', run, pair) - 0.5);
      const sums = { leadSquares: lead ** 2, leadHands: lead * hands, handSquares: hands ** 2 };
      return { ...NO_TOTALS, ...sums, pairs: 1, hands, pointsFor: lead };
    });
    const [low, high] = marginInterval(pairs.reduce(addTotals), 2, 100);
    return low <= 2 && 2 <= high;
  });
  const share = covered.filter(Boolean).length / covered.length;
  expect(share).toBeGreaterThan(0.93);
  expect(share).toBeLessThan(0.99);
});

test('a short clean sweep is not taken for certainty', () => {
  expect(shareInterval(sampleOf([1, 1, 1]))[0]).toBeLessThan(0.5);
  expect(shareInterval(sampleOf([1]))).toEqual([0, 1]);
});

test('Elo is 0 at the even share of any table', () => {
  expect([eloOf(1 / 2, 2), eloOf(1 / 4, 4), eloOf(10 / 11, 2)].map(Math.round)).toEqual([
    0, 0, 400,
  ]);
});

test.each([
  [0.5, 'stronger'],
  [0.5715, 'not stronger'],
])('at a true share of %d, the SPRT rarely says "%s"', (truth, wrong) => {
  const verdicts = Array.from({ length: 200 }, (_, run) => {
    const shares = [];
    for (;;) {
      shares.push(pairShare(truth, 'sprt', run, shares.length));
      const { verdict } = sprt(sampleOf(shares), 2, [0, 50]);
      if (verdict !== 'undecided') return verdict;
    }
  });
  expect(verdicts.filter((verdict) => verdict === wrong).length).toBeLessThan(20);
});

test('calibration passes honest chances, and fails overconfident ones', () => {
  const forecasts = (truthOf) =>
    Array.from({ length: 4000 }, (_, match) => {
      const chance = roll('chance', match);
      return [{ chance, won: roll('won', match) < truthOf(chance) }];
    });
  expect(chanceBins(forecasts((chance) => chance)).every((bin) => bin.holds)).toBe(true);
  expect(chanceBins(forecasts((chance) => 0.25 + chance / 2)).every((bin) => bin.holds)).toBe(
    false,
  );
});
