import { formatAction, historyOf, knowledgeOf, parsePosition, viewOf } from '@boneyard/engine';
import { anyTable, randomHand } from '@boneyard/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../../test/support/positions.js';
import { lineViewOf, project } from '@boneyard/dealer';
import { cluesTo } from '../src/board/holds/clues.ts';
import { drillFrom } from '../src/features/lessons/counting.ts';
import { enteredIn, possibleActions, viewAt, withEntered } from '../src/features/study/entry.ts';
import { practiceFrom } from '../src/match/practice.ts';

/** A hand under any rules, part of the way through, and a seat that watched it. */
const anyMoment = fc
  .tuple(anyTable, fc.nat(), fc.nat(), fc.nat())
  .map(([table, seed, at, seat]) => {
    const hands = randomHand(table, seed).slice(0, -1);
    return { hand: hands[at % hands.length], seat: seat % table.seats };
  });

const start = parsePosition({
  table: 'classic-block',
  target: 100,
  scores: [0, 0],
  seat: 0,
  opener: 0,
  forced: false,
  tiles: ['6-6', '6-4', '5-4', '4-1', '3-1', '2-0', '1-1'],
  actions: [],
});
const entered = (...actions) => actions.map((action) => ({ action }));

test('any hand can be entered as one seat saw it: each tile that another seat laid is offered', () => {
  const property = fc.property(anyMoment, ({ hand, seat }) => {
    const view = viewOf(hand, seat);
    const again = withEntered(viewAt(view, 0), enteredIn(view));
    expect([again.actions, again.tiles]).toEqual([view.actions, view.tiles]);
    for (const [count, { seat: mover, action }] of hand.steps.entries()) {
      if (mover === seat) continue;
      const offered = possibleActions(viewOf(historyOf(hand)[count], seat));
      expect(offered.map((each) => each.split(' ')[0])).toContain(
        formatAction(action).split(' ')[0],
      );
    }
  });
  fc.assert(property, { seed: 24, numRuns: 25 });
});

test('a seat that passed on a number is offered no tile of it, and its clue says so', () => {
  const view = withEntered(start, entered('6-6', 'pass', '6-4 left'));
  expect(possibleActions(view).toSorted()).toEqual([
    '4-0 left',
    '4-2 left',
    '4-3 left',
    '4-4 left',
    'pass',
  ]);
  expect(cluesTo(knowledgeOf(view), 1)).toBe('passed on 6s');
});

test('after a step is changed, the later ones are kept as far as they can follow', () => {
  const view = withEntered(start, entered('6-6', '6-3 left', '6-4 right', '5-2 left', '1-1 left'));
  expect(view.actions).toEqual(['6-6', '6-3 left', '6-4 right']);
});

test('playing on from a position starts from that very view', () => {
  const property = fc.property(anyMoment, ({ hand }) => {
    const view = viewOf(hand);
    const { mode, table, house, target, people, arranged } = practiceFrom(view);
    const shown = project(deal({ mode, table, house, target, people, arranged }), view.seat);
    const { tiles, actions, legal, scores } = view;
    expect(lineViewOf(shown)).toMatchObject({ tiles, actions, legal, scores });
  });
  fc.assert(property, { seed: 25, numRuns: 25 });
});

test.each(['a', 'b', 'c'])('drill %s asks three questions, each with one right answer', (salt) => {
  const rights = drillFrom(salt).stops.map(
    ({ quiz }) => quiz().answers.filter(({ isRight }) => isRight).length,
  );
  expect(rights).toEqual([1, 1, 1]);
});
