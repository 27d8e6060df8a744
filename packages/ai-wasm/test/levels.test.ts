import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act, hash, InputError, legalActions, parseAction, TABLES, viewOf } from '@boneyard/engine';
import { decide } from '../src/analysis.ts';
import { analyse, BUILDS, chanceBeforeDeal, chooseAction, LEVELS } from '../src/index.ts';
import { anyChoice, FIXED_CHOICES, handAfter, hasChoice, randomHand } from './support.ts';

test.each(LEVELS)('the build of %s is the fingerprint of its moves', async (level) => {
  const answers = [];
  for (const hand of FIXED_CHOICES) {
    // Hard's values shift with any change to a net or the search, even where its moves do not.
    answers.push(
      await (level === 'hard' ? decide(viewOf(hand)) : chooseAction(level, viewOf(hand))),
    );
  }
  expect(BUILDS[level]).toBe(hash(JSON.stringify(answers)).slice(0, 8));
});

test.each(LEVELS)('%s makes the same legal move whatever the order of the lists', async (level) => {
  await fc.assert(
    fc.asyncProperty(anyChoice, async (hand) => {
      const view = viewOf(hand);
      const action = await chooseAction(level, view);
      expect(view.legal).toContain(action);
      expect(
        await chooseAction(level, {
          extra: 1,
          ...view,
          tiles: view.tiles.toReversed(),
          legal: view.legal.toReversed(),
        }),
      ).toBe(action);
    }),
    { numRuns: 40 },
  );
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

test('Hard takes a count that wins the match', async () => {
  const winnable = Array.from({ length: 40 }, (_, salt) =>
    randomHand(TABLES['club-fives-2'], salt, { scores: [140, 140] }),
  )
    .flat()
    .filter(
      (hand) =>
        hasChoice(hand) &&
        legalActions(hand).some((play) => act(hand, play).outcome?.kind === 'target'),
    );
  expect(winnable.length).toBeGreaterThan(10);
  for (const hand of winnable) {
    expect((await analyse(viewOf(hand))).plays[0].chance).toBeCloseTo(1, 2);
  }
});

/** Whether the seat wins a match that this hand decides, with best play by both. */
function wins(hand, seat) {
  if (hand.outcome) return hand.scores[seat] >= hand.target;
  const after = legalActions(hand).map((action) => () => wins(act(hand, action), seat));
  return hand.turn === seat ? after.some((line) => line()) : after.every((line) => line());
}

test('with two seats and an empty boneyard, Hard solves the hand', async () => {
  const endgames = Array.from({ length: 60 }, (_, salt) =>
    randomHand(TABLES['classic-draw'], salt, { target: 1 }),
  )
    .flat()
    .filter(
      (hand) => hasChoice(hand) && hand.boneyard.length === 0 && hand.held.flat().length <= 9,
    );
  expect(endgames.length).toBeGreaterThan(10);
  for (const hand of endgames) {
    const { exact, plays } = await analyse(viewOf(hand));
    expect(exact).toBe(true);
    for (const { action, chance } of plays)
      expect(chance === 1).toBe(wins(act(hand, parseAction(action)), hand.turn));
  }
});

test('the chances between hands add up to one, and favour the leader', async () => {
  const standing = { table: TABLES['club-draw-3'], target: 100, scores: [70, 40, 10] };
  const chances = await Promise.all([0, 1, 2].map((side) => chanceBeforeDeal(standing, side)));
  expect(chances[0] + chances[1] + chances[2]).toBeCloseTo(1);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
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
