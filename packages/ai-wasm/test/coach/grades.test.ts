import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  bears,
  countOf,
  isDouble,
  isPlay,
  lay,
  legalActions,
  openPips,
  parseAction,
  pipsOf,
  playsOn,
  pointsFor,
  sideOf,
  TABLES,
  viewOf,
} from '@boneyard/engine';
import { factFor } from '../src/coach/facts.ts';
import {
  accuracyIn,
  accuracyOf,
  analyse,
  chooseAction,
  explain,
  gradePlay,
  reviewMatch,
} from '../src/index.ts';
import { anyChoice, FIXED_CHOICES, randomMatch, withHiddenSwapped } from './support.ts';

async function coaching(hand) {
  const view = viewOf(hand);
  const analysis = await analyse(view);
  const grades = view.legal.map((action) => gradePlay(view, analysis, action));
  return { hint: analysis.best, grades, sentences: grades.map((grade) => explain(grade)) };
}

test('swapping hidden tiles never changes a grade, a hint or a sentence', async () => {
  await fc.assert(
    fc.asyncProperty(anyChoice, fc.tuple(fc.nat(), fc.nat()), async (hand, swap) => {
      const twin = withHiddenSwapped(hand, hand.turn, swap);
      fc.pre(twin !== undefined);
      expect(await coaching(twin)).toEqual(await coaching(hand));
    }),
    { numRuns: 40 },
  );
});

test("Hard's own play is graded Best", async () => {
  await fc.assert(
    fc.asyncProperty(anyChoice, async (hand) => {
      const view = viewOf(hand);
      expect(gradePlay(view, await analyse(view), await chooseAction('hard', view))).toMatchObject({
        grade: 'best',
        loss: 0,
      });
    }),
    { numRuns: 40 },
  );
});

/** Each fact, worked out again from the true hand with every tile in sight. */
function truthOf(fact, hand, plays) {
  const { turn, table } = hand;
  const [best, played] = plays.map((play) => act(hand, play));
  const hidden = [...hand.held.filter((_, seat) => seat !== turn).flat(), ...hand.boneyard];
  const both = (measure) => ({ best: measure(best), played: measure(played) });
  const fit = (line, tiles) => tiles.filter((tile) => playsOn(line, [tile]).length > 0).length;
  const stuck = (after, seat) =>
    fit(after.line, hand.held[seat]) === 0 && { seat, pips: openPips(after.line) };
  const scorers = ({ line }) =>
    hidden.filter((tile) =>
      playsOn(line, [tile]).some((reply) => pointsFor(table, lay(table, line, reply)) > 0),
    ).length;
  const holds = (after) => after.held[turn].some((tile) => bears(tile, fact.pip));
  return {
    scores: () => both((after) => after.steps.at(-1).points),
    exposes: () => ({ count: countOf(played.line), ...both(scorers) }),
    blocks: () => stuck(best, best.turn),
    blocksPartner: () =>
      sideOf(table, fact.seat) === sideOf(table, turn) && stuck(played, fact.seat),
    options: () => both((after) => fit(after.line, after.held[turn])),
    double: () =>
      isDouble(plays[0].tile) &&
      played.held[turn].includes(plays[0].tile) && { pip: pipsOf(plays[0].tile) / 2 },
    control: () => both((after) => fit(after.line, hidden)),
    heavy: () => ({ best: pipsOf(plays[0].tile), played: pipsOf(plays[1].tile) }),
    lastOfNumber: () => holds(best) && !holds(played) && { pip: fact.pip },
  }[fact.kind]();
}

test("every sentence's fact holds in the engine", () => {
  const kinds = new Set();
  fc.assert(
    fc.property(anyChoice, (hand) => {
      const plays = legalActions(hand).filter(isPlay);
      for (const pair of plays.flatMap((best) => plays.map((played) => [best, played]))) {
        const fact = factFor(viewOf(hand), ...pair);
        if (!fact) continue;
        kinds.add(fact.kind);
        expect(fact).toEqual({ kind: fact.kind, ...truthOf(fact, hand, pair) });
      }
    }),
    { numRuns: 1500 },
  );
  expect(kinds.size).toBe(9);
});

const VIEW = viewOf(FIXED_CHOICES[0]);
function gradeOf(loss, { error = 0.1, chanceLoss = loss / 200, view = VIEW } = {}) {
  const [best, other] = view.legal;
  const plays = [
    { action: best, points: 0, chance: 0.5, pointsError: 0, chanceError: 0 },
    {
      action: other,
      points: -loss,
      chance: 0.5 - chanceLoss,
      pointsError: error,
      chanceError: error / 200,
    },
  ];
  return gradePlay(view, { best, plays, exact: false }, other);
}

test('a larger loss gets a worse grade', () => {
  expect([0.5, 2, 5, 12].map((loss) => gradeOf(loss).grade)).toEqual([
    'good',
    'inaccuracy',
    'mistake',
    'blunder',
  ]);
});

test("a loss within the search's noise is never a mistake", () => {
  expect(gradeOf(5, { error: 3 })).toMatchObject({ grade: 'good', withinNoise: true });
});

test('when the match is at stake, chances decide the grade', () => {
  const view = { ...VIEW, scores: [95, 90] };
  expect(gradeOf(0.2, { chanceLoss: 0.2, view })).toMatchObject({
    grade: 'blunder',
    unit: 'chance',
  });
  expect(gradeOf(12, { chanceLoss: 0.0001, view }).grade).toBe('good');
});

test('without a fact, the sentence gives the figures', () => {
  expect(explain({ ...gradeOf(2.4), fact: undefined })).toBe(
    `${VIEW.legal[0]} comes out ahead by 2.4 points.`,
  );
});

test('forced plays are left out of accuracy', () => {
  const forced = { ...gradeOf(0), grade: 'forced' };
  expect(accuracyOf([gradeOf(4), forced])).toBe(accuracyOf([gradeOf(4)]));
  expect(accuracyOf([forced])).toBeUndefined();
});

test('a review grades every play, and ends at the result of the match', async () => {
  const match = randomMatch(TABLES.partners, 5, { target: 40 });
  const { plays, seats } = await reviewMatch(match);
  expect(plays.map((play) => parseAction(play.played))).toEqual(
    match.hands.flatMap((hand) => hand.line.plays),
  );
  const [ours, theirs] = match.hands.at(-1).scores;
  expect(seats[0].account.margin).toBe(ours - theirs);
  expect(seats[0].account.own).toBeCloseTo(seats[1].account.others);
  expect(seats[0].chances.at(-1)).toBe(Number(ours > theirs));
});

test("one seat's accuracy is the one that the full review gives it", async () => {
  const match = randomMatch(TABLES['club-fives-2'], 5, { target: 60 });
  const { seats } = await reviewMatch(match);
  expect(seats[0].accuracy).not.toBe(seats[1].accuracy);
  expect([await accuracyIn(match, 0), await accuracyIn(match, 1)]).toEqual(
    seats.map((seat) => seat.accuracy),
  );
});
