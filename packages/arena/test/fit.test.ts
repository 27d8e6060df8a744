import { ratingOf } from '@boneyard/ai-wasm';
import { TABLES } from '@boneyard/engine';
import { expect, test } from 'vitest';
import { fit } from '../src/rating/fit.ts';

const LEVELS = { easy: 16, casual: 12, medium: 10, skilled: 5, hard: 0 };

/** A table at which Medium loses half of what random plays do, which is 20 points of 20 Elo. */
function measuredAt(table, eloBehind) {
  const studied = (charged) => [{ hands: 1, plays: 1, charged, atRandom: 20, slips: {} }];
  const duel = [1 / (1 + 10 ** (eloBehind / 400))];
  return {
    styles: [
      { table, style: 'hard', duel: [], studies: studied(0) },
      { table, style: 'medium', duel, studies: studied(10) },
    ],
    tables: [{ table, eloPerPoint: 20, levels: [{ ...LEVELS, random: 20 }] }],
  };
}

const [draw, partners] = [measuredAt('classic-draw', 299), measuredAt('partners', 99)];
const tables = [...draw.tables, ...partners.tables];

test('tables with partners get a factor of their own', () => {
  const { model, factors } = fit({ styles: [...draw.styles, ...partners.styles], tables });
  expect(factors).toEqual({ alone: 1.5, partners: 0.67 });
  expect([model['classic-draw'].slope, model.partners.slope]).toEqual([600, 268]);
});

test.each([
  ['classic-draw', draw, [1700, 1400]],
  ['partners', partners, [1901, 1842]],
])(
  'at %s, Medium is rated as its duel says, and random plays by the curve',
  (id, data, ratings) => {
    const { model } = fit(data);
    const [study] = data.styles[1].studies;
    const ratingAt = (charged) => ratingOf(TABLES[id], { ...study, charged }, model[id]).rating;
    expect([10, 20].map(ratingAt)).toEqual(ratings);
  },
);

test("a level's share is its charges over those of random plays", () => {
  const { levels } = fit({ styles: draw.styles, tables }).model.partners;
  expect(levels).toEqual({ easy: 0.8, casual: 0.6, medium: 0.5, skilled: 0.25, hard: 0 });
});

test('a table with duels of its own is fitted to them alone', () => {
  const fives = measuredAt('classic-fives', 99);
  const { model } = fit({
    styles: [...draw.styles, ...fives.styles],
    tables: [...draw.tables, ...fives.tables],
  });
  expect([model['classic-draw'].slope, model['classic-fives'].slope]).toEqual([600, 200]);
});

test('with no duel at such a table, they take the factor of the others', () => {
  expect(fit({ styles: draw.styles, tables }).factors).toEqual({ alone: 1.5, partners: 1.5 });
});
