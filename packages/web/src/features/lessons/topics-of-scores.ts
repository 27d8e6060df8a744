// Cards about bonuses, and about scores that are lost.

import {
  OUT_BONUSES,
  isPlay,
  sideOf,
  type EventKind,
  type RuleName,
  type ScoreEvent,
  type Table,
} from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { countText } from '../../i18n/count.ts';
import { hasEffect } from '../../i18n/rule-texts.ts';
import { eventName } from '../../i18n/tables.ts';
import {
  gainOf,
  has,
  inTurnFrom,
  nameOfSeat,
  numberAnswers,
  type Quiz,
  type Topic,
} from './card.ts';
import { eventsText } from './explanations.ts';
import type { Moment } from './search.ts';

type Bonus = EventKind & RuleName;

const worthOf = (events: readonly ScoreEvent[]): number =>
  events.reduce((sum, { worth }) => sum + worth, 0);
const tileIn = ({ step: { action } }: Moment): string => (isPlay(action) ? action.tile : '');
const loses = ({ step }: Moment, why: ScoreEvent['lost']): boolean =>
  step.events.some(({ lost }) => lost === why);
const goesOut = ({ after }: Moment): boolean => after.outcome?.kind === 'domino';
const scoresWith = (table: Table, first: number, others: number): number[] =>
  Array<number>(table.sides).fill(others).with(0, first);

/** What the hand is worth by itself is given, so the question is only about the bonus. */
function bonusQuiz(moment: Moment, kind: Bonus, you: number, question: string): Quiz {
  const { events } = moment.step;
  const right = gainOf(moment, you);
  const bonus = worthOf(events.filter((event) => event.kind === kind));
  return {
    you,
    hand: moment.before,
    beside: 'yourTiles',
    question,
    answers: numberAnswers(right, [right - bonus, bonus, right + bonus]),
    explanation: eventsText(moment),
  };
}

function bonusTopic(kind: Bonus, quiz: Topic['quiz']): Topic {
  return {
    title: (table) => eventName(kind, table),
    rules: [kind],
    applies: ({ rules }) => hasEffect(kind, rules),
    shows: (moment) => has(moment, kind) && !has(moment, 'love'),
    quiz,
  };
}

function endingBonus(kind: Bonus, question: (moment: Moment, award: number) => string): Topic {
  const quiz = (moment: Moment): Quiz => {
    const { seat, events } = moment.step;
    return bonusQuiz(
      moment,
      kind,
      seat,
      question(moment, worthOf(events.filter((event) => event.kind === 'award'))),
    );
  };
  const topic = bonusTopic(kind, quiz);
  return {
    ...topic,
    shows: (moment) => topic.shows(moment) && goesOut(moment),
    isTelling: ({ step }) => step.events.length === 2,
  };
}

export const outBonuses = OUT_BONUSES.map((kind) =>
  endingBonus(kind, (moment, award) => {
    const tile = tileIn(moment);
    return t`You go out with ${tile}, and the hand alone is worth ${award}. What do you score in all?`;
  }),
);

export const firstHands: Topic = {
  ...endingBonus('firstHands', ({ before }, award) => {
    const number = before.table.rules.firstHands.findIndex(Boolean) + 1;
    return t`You go out in hand ${number}, which alone is worth ${award}. What do you score in all?`;
  }),
  start: ({ rules }) => ({ extras: { firstHands: rules.firstHands.find(Boolean)!, carry: 0 } }),
};

export const carry: Topic = {
  ...endingBonus(
    'carry',
    () => t`Nobody won the last hand, and you win this one. What do you score?`,
  ),
  start: () => ({ leader: undefined, extras: { firstHands: 0, carry: 1 } }),
};

export const allPass: Topic = {
  ...bonusTopic('allPass', (moment) => {
    const tile = tileIn(moment);
    return bonusQuiz(
      moment,
      'allPass',
      moment.step.seat,
      t`Everyone passed after your tile, and now you lay ${tile}. What do you score?`,
    );
  }),
  isTelling: ({ step }) => step.events.length === 1,
};

export const openingPass = bonusTopic('openingPass', (moment) => {
  const you = moment.before.steps.at(-1)!.seat;
  const next = nameOfSeat(moment.before.table, moment.step.seat, you);
  return bonusQuiz(
    moment,
    'openingPass',
    you,
    t`You opened, and ${next} has to pass. What do you score?`,
  );
});

/** A score that the rules take away. */
function lossQuiz(moment: Moment, explanation: (worth: number, score: number) => string): Quiz {
  const { before, after, step } = moment;
  const worth = worthOf(step.events);
  const score = before.scores[sideOf(before.table, step.seat)]!;
  const play =
    goesOut(moment) || !isPlay(step.action)
      ? eventsText(moment)
      : countText(after.table, after.line);
  return {
    you: step.seat,
    hand: { ...after, scores: before.scores },
    beside: 'scores',
    question: `${play} ${t`What is your score now?`}`,
    answers: numberAnswers(score + gainOf(moment, step.seat), [
      score + worth,
      ...(score > 0 ? [before.target] : []),
    ]),
    explanation: explanation(worth, score),
  };
}

const isOwnPlay = ({ step, after }: Moment): boolean =>
  isPlay(step.action) &&
  step.events.every(({ side, lost }) => lost && side === sideOf(after.table, step.seat));

export const entry: Topic = {
  title: () => t`Getting off 0`,
  rules: ['entry'],
  applies: ({ rules }) => rules.entry > 0,
  start: (table) => ({ scores: scoresWith(table, 0, 0) }),
  shows: (moment) =>
    loses(moment, 'belowEntry') &&
    isOwnPlay(moment) &&
    moment.step.events.length === 1 &&
    !has(moment, 'allPass'),
  isTelling: ({ after }) => after.line.plays.length >= 3,
  quiz: (moment) =>
    lossQuiz(
      moment,
      (worth) => t`A score of ${worth} is too small to start with, so you stay on 0.`,
    ),
};

export const exact: Topic = {
  title: () => t`An exact finish`,
  rules: ['finish'],
  applies: ({ rules }) => rules.finish === 'exact',
  start: (table, target) => ({ scores: scoresWith(table, target - 1, Math.floor(target / 2)) }),
  shows: (moment) => loses(moment, 'pastTarget') && isOwnPlay(moment),
  isTelling: ({ after }) => after.line.plays.length >= 3,
  quiz: (moment) =>
    lossQuiz(
      moment,
      (worth, score) => t`${score} + ${worth} would pass the target, so you stay on ${score}.`,
    ),
};

export const love: Topic = {
  title: (table) => eventName('love', table),
  rules: ['finish'],
  applies: ({ rules }) => rules.finish === 'love',
  start: (table, target) => ({
    scores: scoresWith(table, 0, Math.min(table.sides > 2 ? 2 : 4, target - 1)),
  }),
  shows: (moment) => has(moment, 'love') && goesOut(moment),
  quiz: ({ before, after, step }) => {
    const order = inTurnFrom(step.seat, before.table.sides);
    const scoreText = (scores: readonly number[]): string =>
      order.map((side) => scores[side]).join('–');
    const counted = before.scores.with(
      0,
      worthOf(step.events.filter(({ kind }) => kind !== 'love')),
    );
    return {
      you: step.seat,
      hand: { ...after, scores: before.scores },
      beside: 'scores',
      question: t`You were on 0, and you win this hand. What is the score now?`,
      answers: [counted, after.scores].map((scores) => ({
        label: scoreText(scores),
        isRight: scores === after.scores,
      })),
      explanation: t`Nobody is left on 0, so every score starts again, and the heaviest tile opens.`,
    };
  },
};
