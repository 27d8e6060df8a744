import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  actInMatch,
  chainFrom,
  currentHand,
  dealHand,
  formatAction,
  legalActions,
  parseAction,
  sideOf,
  startMatch,
  TABLES,
  viewOf,
} from '@boneyard/engine';
import { analyse, explain, gradePlay, isSlip, missesWin, optionsOf } from '../../src/index.ts';
import { anyHand, hasChoice, runs } from '../support.ts';
import { gradeOf } from './support.ts';
import SAVED from './wins-at-once.json';

function positionOf({ secret, table, target, cut, hands }) {
  const chain = chainFrom(secret);
  let match = startMatch(TABLES[table], { target, cut });
  for (const [index, actions] of hands.entries()) {
    match = actions.map(parseAction).reduce(actInMatch, dealHand(match, chain[index + 1]));
  }
  return currentHand(match);
}

/** The plays that end the match with a score that no hidden tile can change. */
function winsAtOnce(hand) {
  return legalActions(hand)
    .filter((action) => {
      const { outcome, scores } = act(hand, action);
      const isKnown =
        outcome?.kind === 'target' ||
        (outcome?.kind === 'domino' && hand.table.rules.award === 'point');
      return isKnown && scores[sideOf(hand.table, hand.turn)] >= hand.target;
    })
    .map(formatAction);
}

async function expectCertainty(hand) {
  const view = viewOf(hand);
  const analysis = await analyse(view);
  const options = optionsOf(view, analysis);
  for (const action of winsAtOnce(hand)) {
    const grade = gradePlay(view, analysis, action);
    expect([grade.grade, explain(grade)]).toEqual(['best', 'A sure win of the match.']);
    expect(options.find(({ played }) => played === action).chance).toBe(1);
  }
  for (const option of options.filter(({ sure }) => !sure)) {
    const { played, chance } = option;
    const grade = gradePlay(view, analysis, played);
    expect(chance).toBeLessThan(1);
    expect([isSlip(grade), missesWin(grade), missesWin(option)]).toEqual([true, true, true]);
    expect(explain(grade)).toMatch(/would have been better: it is sure to win/);
  }
}

test.each(Object.keys(SAVED))(
  'in %s the winning play is Best, and any other a missed win',
  async (name) => {
    const hand = positionOf(SAVED[name]);
    expect(winsAtOnce(hand)).not.toEqual([]);
    await expectCertainty(hand);
  },
);

/** The position with its target moved to where one of its plays just reaches it. */
function atMatchPoint(hand) {
  const side = sideOf(hand.table, hand.turn);
  const target = Math.max(...legalActions(hand).map((action) => act(hand, action).scores[side]));
  const moved = { ...hand, target };
  return target > Math.max(...hand.scores) && target < hand.target && winsAtOnce(moved).length > 0
    ? [moved]
    : [];
}

test('under any rules, every play that wins at once is Best and 100%', async () => {
  const anyMatchPoint = anyHand
    .map((states) => states.filter(hasChoice).flatMap(atMatchPoint).at(-1))
    .filter(Boolean);
  await fc.assert(fc.asyncProperty(anyMatchPoint, expectCertainty), { numRuns: runs(25) });
});

test('missing a sure win is never Good, however little it is likely to cost', () => {
  const grade = gradeOf(-20, { chanceLoss: 0.0001, error: 9, top: { chance: 1, sure: true } });
  expect(grade).toMatchObject({ grade: 'inaccuracy', withinNoise: false, fact: { kind: 'wins' } });
});
