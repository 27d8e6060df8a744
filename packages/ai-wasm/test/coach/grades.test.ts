import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TABLES, tableOf, viewOf } from '@boneyard/engine';
import {
  analyse,
  chooseAction,
  describeLoss,
  explain,
  gradePlay,
  optionsOf,
  remarkOn,
  scaleOf,
  severityOf,
} from '../../src/index.ts';
import { accuracyOf, GRADES } from '../../src/coach/scale.ts';
import { anyChoice, hasChoice, randomHand, runs } from '../support.ts';
import { analysisOf, gradeOf, VIEW, viewAt } from './support.ts';

const [BEST, OTHER] = VIEW.legal;

test("under any rules Hard's own play is Best, and only that one is called Hard's", async () => {
  await fc.assert(
    fc.asyncProperty(anyChoice, async (hand) => {
      const view = viewOf(hand);
      const [analysis, hards] = [await analyse(view), await chooseAction('hard', view)];
      expect(gradePlay(view, analysis, hards)).toMatchObject({ grade: 'best', loss: 0 });
      for (const action of view.legal.filter((each) => each !== hards)) {
        expect(remarkOn(gradePlay(view, analysis, action)).kind).not.toBe('hardsPlay');
      }
    }),
    { numRuns: runs(15) },
  );
});

test('a larger loss gets a worse grade', () => {
  expect([0.5, 2, 5, 12].map((loss) => gradeOf(loss).grade)).toEqual([
    'good',
    'inaccuracy',
    'mistake',
    'blunder',
  ]);
});

test('however noisy the search, a loss shown as larger never has a better grade', () => {
  const anyGrade = fc
    .tuple(fc.integer({ min: 1, max: 1200 }), fc.nat(600))
    .map(([loss, error]) => gradeOf(loss / 100, { error: error / 100 }));
  fc.assert(
    fc.property(anyGrade, anyGrade, (a, b) => {
      const [larger, worse] = [
        Math.sign(
          parseFloat(describeLoss(a).replace('under', '')) -
            parseFloat(describeLoss(b).replace('under', '')),
        ),
        Math.sign(GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade)),
      ];
      expect([0, larger]).toContain(worse);
    }),
    { numRuns: runs(300) },
  );
});

test('a gap that is too close to call is Good, and is shown as a small one everywhere', () => {
  const grade = gradeOf(8.4, { error: 5 });
  expect(grade).toMatchObject({ grade: 'good', withinNoise: true });
  expect(severityOf(grade)).toBeLessThan(1);
  const [best, other] = optionsOf(VIEW, analysisOf(8.4, { error: 5 }));
  expect(best.points - other.points).toBeCloseTo(grade.loss);
  expect(best.chance - other.chance).toBeCloseTo(grade.chanceLoss);
});

test('when the match is at stake, chances decide the grade', () => {
  const view = { ...VIEW, scores: [95, 90] };
  expect(gradeOf(0.2, { chanceLoss: 0.2, view })).toMatchObject({
    grade: 'blunder',
    unit: 'chance',
  });
  expect(gradeOf(12, { chanceLoss: 0.0001, view }).grade).toBe('good');
});

test('a play that gives up points but no chances is not a mistake', () => {
  expect(gradeOf(9, { chanceLoss: 0 }).grade).toBe('best');
});

test('a play that loses few points and many chances is graded by its chances', () => {
  expect(gradeOf(3.7, { chanceLoss: 0.17 })).toMatchObject({ grade: 'blunder', unit: 'chance' });
});

test('at six-love losses are in hands, and a third of one is a Blunder', () => {
  const view = viewAt('six-love');
  const grade = gradeOf(0.33, { view });
  expect([grade.grade, describeLoss(grade)]).toEqual(['blunder', '0.33 hands']);
  expect(gradeOf(0.01, { view }).grade).toBe('good');
});

test('the scale of the grades follows from the rules, and not from the name of the table', () => {
  expect(scaleOf(TABLES['classic-draw'])).toBe(1);
  expect(scaleOf(TABLES['puerto-rican'])).toBeGreaterThan(1);
  expect(scaleOf(tableOf({ table: 'partners', house: { award: 'point' } }))).toBe(
    scaleOf(TABLES['six-love']),
  );
});

test('without a fact, the sentence gives the figures', () => {
  expect(explain({ ...gradeOf(2.4), fact: undefined })).toBe(
    `${BEST} would have been better: it comes out ahead of ${OTHER} by 2.4 points.`,
  );
});

test('a Best play gets a reason whether or not another would have been a mistake', () => {
  const mattered = gradePlay(VIEW, analysisOf(5), BEST);
  expect(mattered.merit).toMatchObject({ over: OTHER, loss: 5 });
  expect(mattered.merit.fact).toEqual(gradeOf(5).fact);
  expect(explain(mattered)).toContain(`${BEST} was best: `);
  const view = randomHand(TABLES['classic-draw'], 'slight')
    .filter(hasChoice)
    .map((hand) => viewOf(hand))
    .find((each) => gradeOf(5, { view: each }).fact);
  const slight = gradePlay(view, analysisOf(0.5, { view }), view.legal[0]);
  expect(slight.merit.fact).toEqual(gradeOf(5, { view }).fact);
  expect(explain(slight)).toContain(`A close choice. For ${view.legal[0]}: `);
});

test('forced plays are left out of accuracy', () => {
  const forced = { ...gradeOf(0), grade: 'forced' };
  expect(accuracyOf([gradeOf(4), forced])).toBe(accuracyOf([gradeOf(4)]));
  expect(accuracyOf([forced])).toBeUndefined();
});
