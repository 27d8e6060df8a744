import { expect, test } from 'vitest';
import { fit } from '../src/rating/fit.ts';

/** A table at which Medium loses half of what random plays do, which is 20 points of 20 Elo. */
function measuredAt(table, eloBehind) {
  const studied = (charged) => [{ hands: 1, plays: 1, charged, atRandom: 20, slips: {} }];
  const duel = [1 / (1 + 10 ** (eloBehind / 400))];
  return {
    styles: [
      { table, style: 'hard', duel: [], studies: studied(0) },
      { table, style: 'medium', duel, studies: studied(10) },
    ],
    tables: [{ table, eloPerPoint: 20, levels: [{ random: 20 }] }],
  };
}

const [draw, partners] = [measuredAt('classic-draw', 299), measuredAt('partners', 99)];
const tables = [...draw.tables, ...partners.tables];

test('tables with partners get a factor of their own', () => {
  const { model, factors } = fit({ styles: [...draw.styles, ...partners.styles], tables });
  expect(factors).toEqual({ alone: 1.5, partners: 0.5 });
  expect([model['classic-draw'].slope, model.partners.slope]).toEqual([600, 200]);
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
