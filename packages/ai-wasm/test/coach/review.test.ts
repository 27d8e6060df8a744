import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  isPlay,
  legalActions,
  parseAction,
  startMatch,
  tableOf,
  TABLES,
  viewOf,
} from '@boneyard/engine';
import {
  addDecisions,
  evenLevelOf,
  ratingOf,
  reviewMatch,
  roundAccount,
  studySeat,
} from '../../src/index.ts';
import { accountOf } from '../../src/coach/account.ts';
import { anyHand, hasChoice, randomMatch, withHiddenSwapped, IS_FULL, runs } from '../support.ts';

const partners = randomMatch(TABLES.partners, 5, { target: 40 });
const fives = randomMatch(TABLES['club-fives-2'], 5, { target: 60 });
const [partnersReview, fivesReview] = [await reviewMatch(partners), await reviewMatch(fives)];

test('two matches that differ in tiles which a seat has not seen give its play the same review', async () => {
  const reviewOfLast = async (hand, action) =>
    (await reviewMatch({ ...startMatch(hand.table), hands: [act(hand, action)] })).plays.at(-1);
  await fc.assert(
    fc.asyncProperty(anyHand, fc.tuple(fc.nat(), fc.nat()), async (states, swap) => {
      const hand = states.find(hasChoice);
      const twin = hand && withHiddenSwapped(hand, hand.turn, swap);
      fc.pre(twin !== undefined && `${twin.held}` !== `${hand.held}`);
      const action = legalActions(hand).at(-1);
      fc.pre(!act(hand, action).outcome);
      expect(await reviewOfLast(twin, action)).toEqual(await reviewOfLast(hand, action));
    }),
    { numRuns: runs(6) },
  );
});

test('a review grades every play, and ends at the result of the match', () => {
  const { plays, seats } = partnersReview;
  expect(plays.map((play) => parseAction(play.played))).toEqual(
    partners.hands.flatMap((hand) => hand.line.plays),
  );
  const [ours, theirs] = partners.hands.at(-1).scores;
  expect(seats[0].account.margin).toBe(ours - theirs);
  expect(seats[0].account.own).toBeCloseTo(seats[1].account.others);
  expect(seats[0].chances.at(-1)).toBe(Number(ours > theirs));
});

test('the side whose decisions cost more has the lower accuracy', () => {
  for (const { seats } of [partnersReview, fivesReview]) {
    const { own, others } = seats[0].account;
    expect(Math.sign(seats[0].sideAccuracy - seats[1].sideAccuracy)).toBe(Math.sign(others - own));
  }
});

test("one side's luck is the other's bad luck, row by row", () => {
  const [ours, theirs] = fivesReview.seats.map(({ account }) => account);
  expect(ours.deals).toBeCloseTo(-theirs.deals);
  expect(ours.draws).toBeCloseTo(-theirs.draws);
});

test('near the target, decisions account for the points that they lost, shared out by charges', () => {
  const match = randomMatch(TABLES['classic-draw'], 1, { target: 20 });
  const worth = (points) => ({ plays: [{ points }] });
  const accountWith = (unit) =>
    accountOf(
      match,
      [
        { hand: 1, seat: 0, unit, loss: 3, chanceLoss: 0.1, analysis: worth(-1) },
        { hand: 1, seat: 1, unit, loss: 2, chanceLoss: 0.025, analysis: worth(-5) },
      ],
      0,
    );
  expect(accountWith('points')).toMatchObject({ own: 3, others: 2 });
  // Charged 20 and 5.
  const { margin, deals, draws, own, others } = accountWith('chance');
  expect([deals, own, others]).toEqual([2, expect.closeTo(4), expect.closeTo(1)]);
  expect(draws).toBeCloseTo(margin + 1);
});

test('the rows of luck and skill add up as they are shown', () => {
  const anyAmount = fc.integer({ min: -9999, max: 9999 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(
      fc.record({ margin: anyAmount, deals: anyAmount, own: anyAmount, others: anyAmount }),
      (rows) => {
        const exact = { ...rows, draws: rows.margin - rows.deals + rows.own - rows.others };
        const { margin, deals, draws, own, others } = roundAccount(exact, 0);
        expect(deals + draws - own + others + 0).toBe(margin);
        expect(Math.abs(draws - exact.draws)).toBeLessThanOrEqual(2);
      },
    ),
  );
});

test.runIf(IS_FULL)(
  'at six-love the margin is in hands, whatever went back to love, and a deferred opening is graded',
  async () => {
    const isWanted = ({ hands }) =>
      hands[1].steps[0].action.kind === 'defer' &&
      hands[1].steps.at(-1).events.some(({ kind }) => kind === 'love');
    let match;
    for (let salt = 0; !match || !isWanted(match); salt++)
      match = randomMatch(TABLES['six-love'], salt, { hands: 2 });
    const { plays, seats } = await reviewMatch(match);
    expect(seats[0].account.margin).toBe(0);
    expect(plays.filter(({ played }) => !isPlay(parseAction(played)))).toMatchObject([
      { hand: 2, action: 1, played: 'defer' },
    ]);
  },
);

test("one seat's accuracy is the one that the full review gives it", async () => {
  const { seats } = fivesReview;
  expect(seats[0].accuracy).not.toBe(seats[1].accuracy);
  expect((await studySeat(fives, 1)).accuracy).toBe(seats[1].accuracy);
});

test("hands in which a computer stood in are no part of a person's study", async () => {
  const player = {
    name: 'Ana',
    changes: [{ hand: 2, action: 1, bot: 'medium', build: '02509659' }],
  };
  const { decisions, slips } = await studySeat(fives, 0, { player });
  const own = fivesReview.plays.filter(
    ({ seat, hand, grade }) => seat === 0 && hand === 1 && grade !== 'forced',
  );
  expect(fives.hands.length).toBeGreaterThan(1);
  expect(decisions.plays).toBe(own.length);
  expect(
    slips.every(({ view }) => `${view.scores}` === `${viewOf(fives.hands[0], 0).scores}`),
  ).toBe(true);
});

const losing = (each, hands) => ({
  hands,
  plays: 4 * hands,
  charged: each * hands,
  atRandom: 15 * hands,
  squares: 2 * each ** 2 * hands,
  randomSquares: 15 ** 2 * hands,
  products: 15 * each * hands,
  slips: {},
});

test.each(Object.values(TABLES))(
  'at $id, losing more rates lower, and more hands narrow the interval',
  (table) => {
    const width = ({ interval }) => interval[1] - interval[0];
    expect(ratingOf(table, losing(8, 50)).rating).toBeLessThan(
      ratingOf(table, losing(2, 50)).rating,
    );
    expect(width(ratingOf(table, losing(4, 50)))).toBeLessThan(
      width(ratingOf(table, losing(4, 5))),
    );
    expect([ratingOf(table, losing(0, 50)).level, evenLevelOf(table, losing(99, 50))]).toEqual([
      'hard',
      'easy',
    ]);
  },
);

test('a rating says how many more hands would bring its range under 500', () => {
  const table = TABLES['classic-draw'];
  const width = ({ interval }) => interval[1] - interval[0];
  const early = ratingOf(table, losing(4, 1));
  expect(width(early)).toBeGreaterThan(500);
  const later = ratingOf(table, losing(4, 1 + early.handsNeeded));
  expect([later.handsNeeded, width(later) < 500]).toEqual([0, true]);
  expect(ratingOf(table, losing(99, 500)).handsNeeded).toBeNull();
});

test('house rules borrow the whole curve of their table', () => {
  const alone = tableOf({ table: 'partners', house: { partners: false } });
  expect(ratingOf(alone, losing(14, 50))).toEqual(ratingOf(TABLES.partners, losing(14, 50)));
});

test('on a curve, the interval of a poor start reaches further up than down', () => {
  const { rating, interval } = ratingOf(TABLES.partners, losing(14, 8));
  expect(interval[1] - rating).toBeGreaterThan(rating - interval[0] + 50);
});

test('twice the charges, where there was twice as much to lose, give the same rating', () => {
  const [table, calm] = [TABLES['classic-draw'], losing(4, 50)];
  const sharp = { ...calm, charged: 2 * calm.charged, atRandom: 2 * calm.atRandom };
  expect(ratingOf(table, sharp).rating).toBe(ratingOf(table, calm).rating);
});

test('there is no rating without a choice, and one faultless hand proves little', () => {
  const table = TABLES['classic-draw'];
  expect(ratingOf(table, addDecisions([]))).toBeUndefined();
  expect(ratingOf(table, losing(0, 1)).interval[0]).toBeLessThan(1700);
});
