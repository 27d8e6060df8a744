import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bears, InputError, otherEnd, tilesOf } from '@boneyard/engine';
import { BUILDS, chooseAction, chooseActionAs, LEVELS } from '../../src/index.ts';
import { planTrain } from '../../src/mexican-train/index.ts';
import { runs } from '../support.ts';
import { anyTrainChoice, game, viewAfter } from './support.ts';

const HANDS = { own: '12-11 12-3 5-3 5-5 5-1', other: '2-0 4-0 6-0 7-0 8-0' };

test('the planner takes the long train over the heavy tile, with its double', () => {
  expect(planTrain(HANDS.own.split(' '), 12)).toEqual(['12-3', '5-3', '5-5', '5-1']);
  expect(planTrain(['5-3'], 12)).toEqual([]);
});

test('a plan is a train of the given tiles, however many there are and in whatever order', () => {
  const anyTiles = fc.shuffledSubarray([...tilesOf('double-twelve')]);
  fc.assert(
    fc.property(anyTiles, fc.nat(12), (tiles, from) => {
      const train = planTrain(tiles, from);
      const ends = train.reduce((pips, tile) => [...pips, otherEnd(tile, pips.at(-1))], [from]);
      expect(train.filter((tile, at) => tiles.includes(tile) && bears(tile, ends[at]))).toEqual([
        ...new Set(train),
      ]);
      expect(planTrain(tiles.toReversed(), from)).toEqual(train);
    }),
    { numRuns: runs(40) },
  );
});

test('Easy lays its heaviest tile, and Medium and Hard start their long train', async () => {
  const view = viewAfter({ ...HANDS, house: {} });
  const chosen = await Promise.all(
    ['easy', 'medium', 'hard'].map((level) => chooseAction(level, view)),
  );
  expect(chosen).toEqual(['12-11 seat-0', '12-3 seat-0', '12-3 seat-0']);
});

test('Medium sheds a spare tile elsewhere, and keeps its train', async () => {
  expect(await chooseAction('medium', viewAfter(HANDS))).toBe('12-11 mexican');
});

test.each(LEVELS)(
  'under any rules, %s makes the same legal move from any wording of a view',
  async (level) => {
    await fc.assert(
      fc.asyncProperty(anyTrainChoice, async (hand) => {
        const view = game.viewOf(hand);
        const { ends: _ends, marked: _marked, sizes: _sizes, drawn: _drawn, ...bare } = view;
        const reworded = {
          ...bare,
          tiles: view.tiles.toReversed(),
          legal: view.legal.toReversed(),
        };
        const action = await chooseAction(level, view);
        expect(view.legal).toContain(action);
        expect(await chooseAction(level, reworded)).toBe(action);
      }),
      { numRuns: runs(15) },
    );
  },
);

test('a build of the line games refuses trains', async () => {
  await expect(chooseActionAs(`easy@${BUILDS.easy}`, viewAfter(HANDS))).rejects.toThrow(InputError);
});
