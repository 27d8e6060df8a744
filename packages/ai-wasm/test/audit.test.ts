import { expect, test } from 'vitest';
import {
  act,
  chainFrom,
  hash,
  historyOf,
  legalActions,
  formatAction,
  recordOf,
  rewind,
  startMatch,
  TABLES,
  withHand,
} from '@boneyard/engine';
import { BUILDS, playOut, verifyRecord } from '../src/index.ts';
import { hasChoice, randomMatch } from './support.ts';

const HARD = { name: 'Hard', bot: 'hard', build: BUILDS.hard };
const match = await playOut(
  startMatch(TABLES['classic-draw'], { target: 1 }),
  chainFrom(hash('audit')),
  'hard',
);
const recordWith = (opponent, played = match) =>
  recordOf(played, { players: [{ name: 'You' }, opponent], givenUp: true });

/** The match up to one of Hard's choices, which is made differently. */
function forged() {
  const [hand] = match.hands;
  const before = historyOf(hand).find((state) => state.turn === 1 && hasChoice(state));
  const made = formatAction(hand.steps[before.steps.length].action);
  const other = legalActions(before).find((action) => formatAction(action) !== made);
  return {
    action: before.steps.length + 1,
    made,
    match: withHand({ ...match, hands: [hand] }, act(before, other)),
  };
}

test("Hard's own moves are confirmed", async () => {
  const verdict = await verifyRecord(recordWith(HARD));
  expect(verdict).toMatchObject({ ok: true, audited: true });
  expect(verdict.seats[1].confirmed).toBeGreaterThan(0);
});

test('a record in which "Hard" made another move fails, naming it', async () => {
  const { action, made, match: played } = forged();
  expect(await verifyRecord(recordWith(HARD, played))).toMatchObject({
    ok: false,
    audited: false,
    problem: { hand: 1, action, message: expect.stringContaining(`hard plays "${made}"`) },
  });
});

test.each([
  ['a build that this release lacks', { ...HARD, build: '12345678' }],
  ['no build', { name: 'Hard', bot: 'hard' }],
  ['no mark of a computer', { name: 'Hard' }],
  [
    'a change to an unknown build',
    { ...HARD, changes: [{ hand: 1, action: 1, bot: 'hard', build: '12345678' }] },
  ],
])('an opponent with %s is not audited, and not called false', async (_, opponent) => {
  expect(await verifyRecord(recordWith(opponent, forged().match))).toMatchObject({
    ok: true,
    audited: false,
  });
});

test('the audit follows a change of level', async () => {
  const changes = [{ hand: 1, action: 1, bot: 'hard', build: BUILDS.hard }];
  expect(
    await verifyRecord(recordWith({ name: 'Computer', bot: 'easy', build: BUILDS.easy, changes })),
  ).toMatchObject({ ok: true, audited: true });
});

test("the verdict names people's seats, and those that a person held for a while", async () => {
  const takenBack = { ...HARD, changes: [{ hand: 1, action: 2 }] };
  expect((await verifyRecord(recordWith(HARD))).people).toEqual([0]);
  expect((await verifyRecord(recordWith(takenBack))).people).toEqual([0, 1]);
});

test.each([
  ['no hands', { ...match, seeds: [], hands: [] }],
  ["none of the computer's choices", withHand(match, rewind(match.hands[0], 1))],
])('a record with %s is not audited', async (_, played) => {
  expect(await verifyRecord(recordWith(HARD, played))).toMatchObject({ ok: true, audited: false });
});

test('a build at a table that it never had is not audited, and not called false', async () => {
  const old = { name: 'Hard', bot: 'hard', build: 'cd685f54' };
  const played = randomMatch(TABLES['fives-and-threes'], 'audit', { hands: 1 });
  expect(await verifyRecord(recordWith(old, played))).toMatchObject({
    ok: true,
    audited: false,
    seats: [{ missing: [] }, { missing: ['hard cd685f54'], unavailable: [] }],
  });
});
