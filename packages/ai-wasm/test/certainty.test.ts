import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  formatAction,
  legalActions,
  parseAction,
  sideOf,
  TABLES,
  viewOf,
} from '@boneyard/engine';
import { analyse, chooseAction } from '../src/index.ts';
import { inputOf } from '../src/input.ts';
import { sureWins } from '../src/players/obvious.ts';
import { anyHandOfMatch, hasChoice, randomHand, runs } from './support.ts';

const winsAtOnce = (hand, action) =>
  act(hand, parseAction(action)).scores[sideOf(hand.table, hand.turn)] >= hand.target;
const winningPlays = (hand) =>
  legalActions(hand)
    .map(formatAction)
    .filter((action) => winsAtOnce(hand, action));

const choices = fc.sample(anyHandOfMatch, runs(700)).flat().filter(hasChoice);
const winnable = choices.filter((hand) => winningPlays(hand).length > 0);
/** Where one play wins and another does not. */
const missable = winnable.filter((hand) => winningPlays(hand).length < legalActions(hand).length);

test.each(['casual', 'medium', 'skilled', 'hard'])(
  'under any rules, %s never passes over a play that wins the match on the spot',
  async (level) => {
    expect(missable.length).toBeGreaterThan(runs(50));
    for (const hand of missable) {
      expect(winningPlays(hand)).toContain(await chooseAction(level, viewOf(hand)));
    }
  },
);

test('a play that is called a sure win does win', () => {
  const called = choices.flatMap((hand) =>
    sureWins(inputOf(viewOf(hand))).map((play) => [hand, play]),
  );
  expect(called.filter(([hand]) => hand.held[hand.turn].length === 1).length).toBeGreaterThan(
    runs(10),
  );
  expect(called.filter(([hand, play]) => !winsAtOnce(hand, play))).toEqual([]);
});

test('a sure win is valued at exactly 100%, comes first, and nothing else is 100%', async () => {
  const positions = missable
    .filter((hand) => sureWins(inputOf(viewOf(hand))).length > 0)
    .slice(0, runs(60));
  expect(positions).toHaveLength(runs(60));
  for (const hand of positions) {
    const { best, plays, exact } = await analyse(viewOf(hand));
    const sure = sureWins(inputOf(viewOf(hand)));
    expect(sure).toContain(best);
    for (const play of plays) {
      expect(play.chance === 1).toBe(play.sure === true);
      // A solved hand also proves the wins that take several plays.
      if (!exact || sure.includes(play.action)) {
        expect(play.sure === true).toBe(sure.includes(play.action));
      }
    }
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
    for (const { action, sure } of plays) {
      expect(sure === true).toBe(wins(act(hand, parseAction(action)), hand.turn));
    }
  }
});
