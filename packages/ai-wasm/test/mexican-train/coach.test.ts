import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startMatch } from '@boneyard/engine';
import { chooseAction, isSlip } from '../../src/index.ts';
import { judgeTrainTurn, reviewTrains } from '../../src/mexican-train/index.ts';
import { reasonFor } from '../../src/mexican-train/reasons.ts';
import { runs } from '../support.ts';
import { anyTrainChoice, game, randomStates, trains, viewAfter } from './support.ts';

const STUCK = '2-0 4-0 6-0 7-0 8-0';

test('laying a link of the train elsewhere breaks it', () => {
  const view = viewAfter({ own: '12-11 12-3 5-3 5-5 5-1', other: STUCK });
  expect(reasonFor(view, '12-11 mexican', '12-3 mexican')).toEqual({
    kind: 'breaksTrain',
    best: 4,
    played: 1,
  });
  expect(reasonFor(view, '12-3 mexican', '12-11 mexican')).toBeUndefined();
});

test("a play on the seat's own marked train clears the marker", () => {
  const hands = { own: STUCK, other: '12-10 11-9 11-8 11-7 11-6', next: '1-0 12-5' };
  const marked = viewAfter(hands, 'draw', 'pass', '12-10 seat-1', 'draw');
  expect(reasonFor(marked, '12-5 seat-0', '12-5 mexican')).toEqual({ kind: 'clearsMarker' });
});

test('a double with no other tile of its number cannot be covered, unless doubles are free', () => {
  const hands = { own: '12-5 5-5 12-1 3-2 4-3', other: '12-10 4-0 6-0 7-0 8-0' };
  const reasonAt = (doubles) =>
    reasonFor(
      viewAfter({ ...hands, house: { start: 'tile', doubles } }, '12-5 seat-0', '12-10 seat-1'),
      '12-1 mexican',
      '5-5 seat-0',
    );
  expect([reasonAt('cover'), reasonAt('free')]).toEqual([{ kind: 'uncoveredDouble' }, undefined]);
});

test('a heavy tile should go when someone is about to go out, and the coach calls keeping it a slip', async () => {
  const hands = { own: '12-2 2-0 12-11 4-3 5-4', other: '12-9 9-8 8-7 7-6 12-1', house: {} };
  const view = viewAfter(
    hands,
    '12-2 seat-0',
    'stop',
    '12-9 seat-1',
    '9-8 seat-1',
    '8-7 seat-1',
    '7-6 seat-1',
  );
  const play = await judgeTrainTurn([{ view, played: '2-0 seat-0' }]);
  expect(play).toMatchObject({
    best: '12-11 mexican',
    reason: { kind: 'keepsHeavy', tile: '12-11', left: 1 },
  });
  expect(isSlip(play)).toBe(true);
});

test("under any rules, every legal action is valued, and Hard's is graded Best", async () => {
  await fc.assert(
    fc.asyncProperty(anyTrainChoice, async (hand) => {
      const view = game.viewOf(hand);
      const { grade, analysis } = await judgeTrainTurn([
        { view, played: await chooseAction('hard', view) },
      ]);
      expect(grade).toBe('best');
      expect(analysis.plays.map(({ action }) => action).toSorted()).toEqual(view.legal.toSorted());
      expect(
        analysis.plays.every(({ points, pointsError }) => Number.isFinite(points + pointsError)),
      ).toBe(true);
    }),
    { numRuns: runs(15) },
  );
});

test('a review grades every choice, and finds slips in random play', async () => {
  const table = trains({ seats: 3 });
  const states = randomStates(table, 'review');
  const { plays, accuracies } = await reviewTrains({
    ...startMatch(table),
    hands: [states.at(-1)],
  });
  expect(plays.length).toBe(states.filter((hand) => game.legalActions(hand).length > 1).length);
  expect(plays.some(isSlip)).toBe(true);
  expect(accuracies.map((accuracy) => accuracy > 0 && accuracy < 100)).toEqual([true, true, true]);
});
