import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, startHand, tableOf, TABLES, TILES, viewOf } from '@boneyard/engine';
import { analyse, chooseAction, LEVELS } from '../src/index.ts';
import { chanceBeforeDeal } from '../src/analysis.ts';
import { anyChoice, anyTable, FIXED_CHOICES, handAfter, runs } from './support.ts';

test.each(LEVELS)(
  'under any rules, %s makes the same legal move from any wording of a view',
  async (level) => {
    await fc.assert(
      fc.asyncProperty(anyChoice, async (hand) => {
        const view = viewOf(hand);
        const action = await chooseAction(level, view);
        const reworded = {
          unknown: 1,
          ...view,
          tiles: view.tiles.toReversed(),
          legal: view.legal.toReversed(),
          ends: undefined,
          sizes: undefined,
          drawn: undefined,
        };
        expect(view.legal).toContain(action);
        expect(await chooseAction(level, reworded)).toBe(action);
      }),
      { numRuns: runs(60) },
    );
  },
);

test("under any rules, the analysis values every legal play, and leads with Hard's", async () => {
  await fc.assert(
    fc.asyncProperty(anyChoice, async (hand) => {
      const view = viewOf(hand);
      const { best, plays } = await analyse(view);
      expect(plays.map((play) => play.action).toSorted()).toEqual(view.legal.toSorted());
      expect([best, plays[0].action]).toEqual(Array(2).fill(await chooseAction('hard', view)));
      for (const { points, chance, pointsError, chanceError } of plays) {
        expect([points, pointsError, chanceError].every(Number.isFinite)).toBe(true);
        expect(chance >= 0 && chance <= plays[0].chance && chance <= 1).toBe(true);
      }
    }),
    { numRuns: runs(60) },
  );
});

test('a request without its rules is answered by those of its table', async () => {
  for (const hand of FIXED_CHOICES) {
    const bare = { ...viewOf(hand), rules: undefined, extra: undefined };
    expect(await chooseAction('hard', bare)).toBe(await chooseAction('hard', viewOf(hand)));
  }
});

test('Easy plays the most pips, the higher end breaking a tie', async () => {
  const hand = handAfter(
    'classic-draw',
    '6-6 6-3 5-2 4-4 1-0 2-2 3-0  6-4 6-1 4-3 2-1 0-0 5-0 3-3',
    '6-6',
    '6-4 left',
    '4-4 left',
  );
  expect(await chooseAction('easy', viewOf(hand))).toBe('6-1 right');
});

function openingAtSixLove(text) {
  const tiles = text.split(' ');
  const order = [...tiles, ...TILES.filter((tile) => !tiles.includes(tile))];
  return viewOf(startHand({ table: TABLES['six-love'], order, scores: [2, 0], leader: 0 }));
}

test.each(['medium', 'hard'])(
  '%s opens a strong hand, and defers with a weak one',
  async (level) => {
    const strong = openingAtSixLove('5-5 5-4 5-3 5-2 6-2 4-0 3-1');
    const weak = openingAtSixLove('6-5 6-0 5-4 4-3 3-2 2-1 1-0');
    expect(await chooseAction(level, strong)).not.toBe('defer');
    expect(await chooseAction(level, weak)).toBe('defer');
  },
);

test('under any rules, the chances between hands add up to one, and favour the leader', async () => {
  await fc.assert(
    fc.asyncProperty(anyTable, fc.integer({ min: 3, max: 8 }), async (table, target) => {
      const scores = [target - 1, 0, 1, 0].slice(0, table.sides);
      const chances = await Promise.all(
        scores.map((_, side) => chanceBeforeDeal({ table, target, scores }, side)),
      );
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
      expect(chances[0]).toBeGreaterThan(Math.max(...chances.slice(1)));
    }),
  );
});

test('at six-love, a side on 5–0 wins with the next hand or starts again', async () => {
  const standing = { table: TABLES['six-love'], target: 6, scores: [5, 0] };
  const firstToSix = tableOf({ table: 'six-love', house: { finish: 'reach' } });
  expect(await chanceBeforeDeal(standing, 0)).toBe(0.75);
  expect(await chanceBeforeDeal({ ...standing, table: firstToSix }, 0)).toBeGreaterThan(0.9);
});

test('a view that no deal could give is refused', async () => {
  const view = {
    table: 'partners',
    target: 100,
    scores: [0, 0],
    seat: 1,
    opener: 0,
    forced: true,
    actions: ['0-0'],
    tiles: ['1-0', '2-0', '2-1', '3-1', '3-2', '4-1', '4-2'],
    legal: ['1-0 left', '1-0 right', '2-0 left', '2-0 right'],
  };
  await expect(chooseAction('hard', view)).rejects.toThrow(InputError);
});
