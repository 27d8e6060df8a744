import { chooseAction } from '@boneyard/ai-wasm';
import { apply, openMatch, project, seatViewOf } from '@boneyard/dealer';
import {
  act,
  countedEnds,
  formatAction,
  hash,
  historyOf,
  legalActions,
  parseAction,
  TABLES,
  tableOf,
  totalPips,
} from '@boneyard/engine';
import { anyTable } from '@boneyard/engine/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guidedHandsFor, guidedRequest, progressOf } from '../src/features/lessons/guide.ts';
import { GUIDED_HANDS } from '../src/features/lessons/guided-hands.ts';
import { lessonFor } from '../src/features/lessons/lesson.ts';
import { hasEffect } from '../src/i18n/rule-texts.ts';

function quizzesAt(table, target = table.target) {
  return lessonFor(table, target).cards.map(({ topic, moment }) => ({
    title: topic.title(table),
    moment,
    ...topic.quiz(moment),
  }));
}
const quizOn = (title, table, target) =>
  quizzesAt(table, target).find((quiz) => quiz.title === title);
const rightAnswer = (quiz) => quiz.answers.find(({ isRight }) => isRight).label;

/** Works out every sum that a text shows. */
function expectSumsToHold(text) {
  for (const [, terms, total] of text.matchAll(/((?:\d+ \+ )+\d+) = (\d+)/g)) {
    expect(terms.split(' + ').reduce((sum, term) => sum + Number(term), 0)).toBe(Number(total));
  }
}

function expectSoundQuiz({ moment, question, answers, explanation }) {
  const { before, after, step } = moment;
  expect(historyOf(after).at(-1).scores).toEqual(after.scores);
  expect(legalActions(before).map(formatAction)).toContain(formatAction(step.action));
  expect(answers.filter(({ isRight }) => isRight)).toHaveLength(1);
  expect(new Set(answers.map(({ label }) => label)).size).toBe(answers.length);
  expect(answers.length).toBeGreaterThan(1);
  const words = [
    question,
    explanation,
    ...answers.flatMap(({ label, objection }) => [label, objection]),
  ].join(' ');
  expect(words).not.toMatch(/undefined|NaN|[{}]| -\d/);
  expectSumsToHold(words);
}

describe('a table’s lesson', () => {
  test.each(Object.values(TABLES))(
    'at $id has three to five questions, each on a legal position',
    (table) => {
      const quizzes = quizzesAt(table);
      expect(quizzes.length).toBeGreaterThanOrEqual(3);
      expect(quizzes.length).toBeLessThanOrEqual(5);
      quizzes.forEach(expectSoundQuiz);
    },
  );

  test('is sound under any rules and target, and states every house rule that has an effect', () => {
    const property = fc.property(anyTable, fc.constantFrom(1, 6, 61, 200), (table, target) => {
      const { cards, recap } = lessonFor(table, target);
      for (const { topic, moment } of cards) expectSoundQuiz({ moment, ...topic.quiz(moment) });
      const stated = [
        'seats',
        ...recap,
        ...cards.flatMap(({ topic }) => (topic.text ? [] : topic.rules)),
      ];
      expect(stated).toEqual(
        expect.arrayContaining(
          Object.keys(table.house).filter((name) => hasEffect(name, table.rules)),
        ),
      );
    });
    fc.assert(property, { seed: 14, numRuns: 15 });
  });

  test.each([
    ['dominican', ['Capicúa', 'Pase corrido', 'Opening pass', 'Who wins a lock']],
    ['puerto-rican', ['Capicúa', 'Chuchazo', 'Early hand bonus']],
    ['cuban', ['Double-nine', 'Who wins a lock', 'Who opens next']],
    ['brazilian', ['Carroça', 'Lá-e-lô', 'Cruzada', 'Carried over']],
    ['six-love', ['Back to love', 'Carried over']],
    ['partners-fives', ['The spinner', 'Getting off 0']],
    ['fives-and-threes', ['Counting the ends', 'An exact finish']],
  ])('at %s is about what sets it apart', (id, titles) => {
    expect(quizzesAt(TABLES[id]).map(({ title }) => title)).toEqual(expect.arrayContaining(titles));
  });

  test('teaches the spinner only where there is one', () => {
    const withSpinner = tableOf({ table: 'classic-fives', house: { spinner: true } });
    expect(quizOn('The spinner', TABLES['classic-fives'])).toBeUndefined();
    expect(quizOn('The spinner', withSpinner).moment.step.action.arm).toBe('top');
    expect(guidedHandsFor(TABLES['classic-fives'])).toEqual(['draw', 'fives']);
    expect(guidedHandsFor(withSpinner)).toEqual(['draw', 'spinner']);
    expect(guidedHandsFor(TABLES.dominican)).toEqual(['block']);
  });

  test('pays the house’s capicúa, on top of every pip at the table', () => {
    const quiz = quizOn('Capicúa', tableOf({ table: 'dominican', house: { outBothEnds: 30 } }));
    expect(Number(rightAnswer(quiz))).toBe(totalPips(quiz.moment.after.held.flat()) + 30);
  });

  test('shows a Cuban lock that the lighter side loses', () => {
    const { you, hand, ...quiz } = quizOn('Who wins a lock', TABLES.cuban);
    const [ours, theirs] = [you, you + 1].map((seat) =>
      totalPips([...hand.held[seat % 4], ...hand.held[(seat + 2) % 4]]),
    );
    expect(rightAnswer(quiz) === 'Us' ? ours - theirs : theirs - ours).toBeGreaterThanOrEqual(0);
  });

  test('asks for an exact finish at the target in force', () => {
    expect(rightAnswer(quizOn('An exact finish', TABLES['fives-and-threes'], 121))).toBe('120');
  });

  test('calls a tile wrong only when it scores on no end', () => {
    const { hand, answers } = quizOn('Counting the ends', TABLES['club-fives-2']);
    const scoring = legalActions(hand).filter(
      (action) => act(hand, action).steps.at(-1).points > 0,
    );
    expect(scoring.map(({ tile }) => tile)).toEqual(
      answers.filter(({ isRight }) => isRight).map(({ tile }) => tile),
    );
  });
});

describe('a guided hand', () => {
  const easy = { bot: 'easy', build: 'any' };
  const open = (request) =>
    openMatch({
      ...request,
      id: 'lesson',
      secret: hash('lesson'),
      seats: [{ name: '' }, { name: '', computer: easy }],
    });

  async function afterPlay(match, action) {
    let next = apply(match, 0, { type: 'act', at: match.at, action }).match;
    for (let seen = project(next, 1); seen.hand.legal.length > 0; seen = project(next, 1)) {
      next = apply(next, 1, {
        type: 'act',
        at: next.at,
        action: await chooseAction('easy', seatViewOf(seen)),
        by: easy,
      }).match;
    }
    return next;
  }

  /** The player's hand before each step, along every way that the lesson allows. */
  async function waysThrough(match) {
    const projection = project(match, 0);
    const { step, number, total } = progressOf(projection);
    const turn = {
      title: step.title.message,
      text: step.text.message,
      asks: step.asks,
      hand: match.match.hands[0],
    };
    if (number === total) return [[turn]];
    expect(projection.hand.legal).not.toHaveLength(0);
    const ways = await Promise.all(
      (step.asks ? [step.asks] : projection.hand.legal).map(async (action) =>
        waysThrough(await afterPlay(match, action)),
      ),
    );
    return ways.flat().map((rest) => [turn, ...rest]);
  }

  test.each(Object.keys(GUIDED_HANDS))(
    '%s ends in the player’s win at its last step, whichever way it is played',
    async (id) => {
      for (const way of await waysThrough(open(guidedRequest(id)))) {
        expect(way.at(-1).hand.outcome).toMatchObject({ winner: 0 });
      }
    },
  );

  test.each([
    ['draw', [['3-0 right'], ['1-0 left', '1-0 right'], ['draw']]],
    ['block', [['3-0 right'], ['1-0 left', '1-0 right'], ['pass']]],
  ])('%s offers what its steps say', async (id, offered) => {
    for (const way of await waysThrough(open(guidedRequest(id)))) {
      expect(way[0].hand.line.ends.map(({ pip }) => pip)).toEqual([6, 3]);
      expect(
        way.slice(0, 3).map(({ hand }) => legalActions(hand).map(formatAction).toSorted()),
      ).toEqual(offered);
    }
  });

  test.each(['fives', 'spinner'])('%s quotes the engine’s counts', async (id) => {
    const [way] = await waysThrough(open(guidedRequest(id)));
    for (const { text, asks, hand } of way.slice(0, -1)) {
      const after = act(hand, parseAction(asks ?? '5-5'));
      expect(text).toMatch(new RegExp(` ${after.steps.at(-1).points}\\.$`));
      expect(text).toContain((asks ?? '5-5').slice(0, 3));
      for (const [sum] of text.matchAll(/(?:\d+ \+ )+\d+/g))
        expect(sum).toBe(countedEnds(after.line).join(' + '));
      for (const [, ends] of text.matchAll(/ends are (\d+ and \d+)/g))
        expect(ends).toBe(countedEnds(hand.line).join(' and '));
    }
  });

  test('goes back to the same step after a play that it did not ask for', async () => {
    const asked = await afterPlay(open(guidedRequest('spinner')), '5-5');
    const { retry } = progressOf(project(await afterPlay(asked, '5-0 right'), 0));
    expect(project(open(retry), 0).hand).toEqual(project(asked, 0).hand);
    expect(progressOf(project(open(retry), 0))).toEqual(progressOf(project(asked, 0)));
  });
});
