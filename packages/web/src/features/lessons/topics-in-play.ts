// Cards about laying tiles.

import {
  act,
  formatAction,
  isDouble,
  isPlay,
  legalActions,
  openPips,
  highEnd,
  pipsIn,
  type Hand,
  type Tile,
} from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { countText } from '../../i18n/count.ts';
import { weightText } from '../../i18n/rule-texts.ts';
import { has, type Answer, type Quiz, type Topic } from './card.ts';
import { endsText } from './explanations.ts';
import type { Moment } from './search.ts';

/** The most tiles that fit on a phone as a row of answers. */
const MAX_ANSWERS = 7;
const SHORT_LINE = 8;

const heldBy = (hand: Hand): readonly Tile[] => hand.held[hand.turn]!;
const tileLaid = ({ step: { action } }: Moment): Tile | undefined =>
  isPlay(action) ? action.tile : undefined;
const playsOf = (hand: Hand, tile: Tile): Hand[] =>
  legalActions(hand)
    .filter((action) => isPlay(action) && action.tile === tile)
    .map((action) => act(hand, action));

/** A short line, a few tiles to choose from, and more of the hand to come. */
function isClear({ before, after }: Moment): boolean {
  const { length } = before.line.plays;
  return (
    length >= 2 &&
    length <= SHORT_LINE &&
    heldBy(before).length >= 3 &&
    heldBy(before).length <= MAX_ANSWERS &&
    !after.outcome
  );
}

const isOnlyPlay = (moment: Moment): boolean =>
  isPlay(moment.step.action) && legalActions(moment.before).length === 1;

function isOnlyScore(moment: Moment): boolean {
  const { before, step } = moment;
  return (
    has(moment, 'count') &&
    legalActions(before).every(
      (action) =>
        formatAction(action) === formatAction(step.action) ||
        act(before, action).steps.at(-1)!.events.length === 0,
    )
  );
}

function tileQuiz(
  moment: Moment,
  question: string,
  explanation: string,
  objection: (tile: Tile) => string,
): Quiz {
  const { before } = moment;
  const answer = (tile: Tile): Answer =>
    tile === tileLaid(moment)
      ? { label: tile, tile, isRight: true }
      : { label: tile, tile, isRight: false, objection: objection(tile) };
  return {
    you: before.turn,
    hand: before,
    question,
    answers: heldBy(before).map(answer),
    explanation,
  };
}

/** What a wrong tile would have done. */
function missText({ before }: Moment, tile: Tile): string {
  const [played] = playsOf(before, tile);
  return played
    ? `${t`Not ${tile}.`} ${countText(before.table, played.line)}`
    : `${t`${tile} does not fit.`} ${endsText(openPips(before.line))}`;
}

function scoringQuiz(moment: Moment): Quiz {
  const { table, line } = moment.after;
  return tileQuiz(moment, t`Which of your tiles scores?`, countText(table, line), (tile) =>
    missText(moment, tile),
  );
}

function fittingQuiz(moment: Moment, explanation: string): Quiz {
  return tileQuiz(moment, t`Which of your tiles fits?`, explanation, (tile) =>
    missText(moment, tile),
  );
}

export const matching: Topic = {
  title: ({ rules }) => (rules.set === 'double-nine' ? t`Double-nine` : t`The deal`),
  rules: ['set', 'tiles'],
  applies: () => true,
  shows: (moment) =>
    isOnlyPlay(moment) &&
    moment.before.line.plays.length > 0 &&
    heldBy(moment.before).length > 1 &&
    !moment.after.outcome,
  isTelling: (moment) =>
    heldBy(moment.before).length <= MAX_ANSWERS &&
    moment.before.line.plays.length >= 3 &&
    highEnd(tileLaid(moment)!) === pipsIn(moment.before.table.rules.set).at(-1),
  quiz: (moment) => fittingQuiz(moment, endsText(openPips(moment.after.line))),
};

export const opening: Topic = {
  title: () => t`The heaviest tile opens`,
  rules: ['lead'],
  applies: ({ rules }) => rules.lead === 'heaviest',
  within: 0,
  shows: ({ step, after }) => step.action.kind === 'open' && !after.outcome,
  // A double that has fewer pips than another tile in the hand.
  isTelling: (moment) =>
    isDouble(tileLaid(moment)!) &&
    highEnd(tileLaid(moment)!) <= 4 &&
    heldBy(moment.before).includes('6-5'),
  quiz: (moment) =>
    tileQuiz(
      moment,
      t`You hold the heaviest tile, so you open. Which is it?`,
      weightText(),
      weightText,
    ),
};

export const stuck: Topic = {
  title: () => t`When nothing fits`,
  rules: ['draw'],
  applies: () => true,
  shows: ({ before, after, step }) =>
    !isPlay(step.action) &&
    !after.outcome &&
    before.steps.every(({ action }) => isPlay(action)) &&
    before.line.plays.length > 1,
  isTelling: (moment) =>
    isClear(moment) &&
    (moment.step.action.kind === 'pass' || isPlay(legalActions(moment.after)[0]!)),
  quiz: ({ before, after, step }) => {
    const draws = step.action.kind === 'draw';
    const tile = after.held[step.seat]!.at(-1)!;
    const drew = isPlay(legalActions(after)[0]!)
      ? t`You draw ${tile}. It fits, so you lay it.`
      : t`You draw ${tile}. It does not fit, so you draw again.`;
    return {
      you: step.seat,
      hand: before,
      beside: 'yourTiles',
      question: t`None of your tiles fits. What do you do?`,
      answers: [
        { label: t`I draw`, isRight: draws },
        { label: t`I pass`, isRight: !draws },
      ],
      explanation: draws ? drew : t`You pass, and everyone learns which numbers you lack.`,
    };
  },
};

export const counting: Topic = {
  title: () => t`Counting the ends`,
  rules: ['count'],
  applies: ({ rules }) => rules.count !== 'none',
  within: SHORT_LINE,
  shows: (moment) =>
    moment.before.line.plays.length > 0 && !moment.after.outcome && isOnlyScore(moment),
  isTelling: (moment) =>
    isClear(moment) &&
    legalActions(moment.before).length > 1 &&
    !moment.after.line.ends.some(({ tile }) => isDouble(tile)),
  quiz: scoringQuiz,
};

export const countingDoubles: Topic = {
  ...counting,
  title: () => t`Doubles count twice`,
  text: () =>
    t`A double at an end counts both halves, and so does the opening tile while it is alone.`,
  shows: (moment) => counting.shows(moment) && isDouble(tileLaid(moment)!),
  isTelling: (moment) =>
    isClear(moment) && tileLaid(moment) !== '0-0' && moment.after.line.ends.length === 2,
};

export const spinner: Topic = {
  title: () => t`The spinner`,
  rules: ['spinner'],
  applies: ({ rules }) => rules.spinner,
  within: SHORT_LINE,
  shows: ({ before, after, step: { action } }) =>
    action.kind === 'play' &&
    action.arm === 'top' &&
    !after.outcome &&
    before.line.ends.slice(2).every(({ tile }) => tile === before.line.spinner) &&
    legalActions(before).length === 2,
  isTelling: (moment) =>
    isClear(moment) &&
    moment.after.line.ends.every(({ pip }) => pip > 0) &&
    (moment.before.table.rules.count === 'none' || has(moment, 'count')),
  quiz: (moment) => {
    const { table, line } = moment.after;
    const goes = t`It goes on a short side of the spinner.`;
    return fittingQuiz(
      moment,
      table.rules.count === 'none' ? goes : `${goes} ${countText(table, line)}`,
    );
  },
};
