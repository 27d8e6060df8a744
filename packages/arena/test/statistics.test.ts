import { expect, test } from 'vitest';
import { hash } from '@boneyard/engine';
import { chanceBins } from '../src/calibrate/calibrate.ts';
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
