// Guided hands on the real table. Their tiles are arranged, and the computer plays Easy.

import {
  act,
  formatAction,
  freshSecret,
  hash,
  isPlay,
  legalActions,
  parseAction,
  parseTile,
  startHand,
  TABLES,
  withHand,
  type Play,
  type TableId,
} from '@boneyard/engine';
import { handOf, startGame, YOU, type Game } from './game.ts';

interface Step {
  readonly title: string;
  readonly text: string;
  /** The one play that the step allows, where it does not allow all. */
  readonly only?: string;
}

interface Lesson {
  readonly table: TableId;
  readonly order: string;
  /** What has been played when the lesson begins. */
  readonly before: readonly string[];
  /** One for each of the player's actions, and a last one to close. */
  readonly steps: readonly Step[];
}

export type LessonId = 'basics' | 'fives';

const LESSONS: Record<LessonId, Lesson> = {
  basics: {
    table: 'classic-draw',
    order:
      '1-0 6-5 3-3 4-2 2-2 5-0 3-0 5-4 4-0 4-1 6-0 2-0 2-1 1-1 6-1 5-2 6-3 4-3 3-2 5-5 4-4 6-6 6-4 6-2 0-0 5-3 3-1 5-1',
    before: [
      '3-3',
      'draw',
      'draw',
      'draw',
      '6-3 left',
      '6-5 left',
      '5-4 left',
      '4-2 left',
      '5-2 left',
      '5-0 left',
      '6-0 left',
    ],
    steps: [
      {
        title: 'Match an end',
        text: 'The line ends in a 6 and a 3. Tap your glowing tile to lay its 3 there.',
      },
      {
        title: 'Choose an end',
        text: 'Your 1-0 fits both ends. Tap it, then tap the ghost where you want it.',
      },
      {
        title: 'Draw',
        text: 'Nothing in your hand fits, so draw from the boneyard until something does.',
      },
      { title: 'Lay what you drew', text: 'That one fits. A tile that fits must be laid.' },
      { title: 'Go out', text: 'Lay your last tile to win the hand. That is called a domino.' },
      { title: 'Score', text: 'You score the pips left in the other hand. The first to 100 wins.' },
    ],
  },
  fives: {
    table: 'club-fives-2',
    order:
      '6-1 6-5 3-3 5-0 5-4 5-5 0-0 2-2 2-0 3-1 6-3 4-1 5-1 4-4 6-6 2-1 3-0 4-0 1-0 6-0 4-2 5-3 1-1 4-3 3-2 5-2 6-2 6-4',
    before: [],
    steps: [
      {
        title: 'Make a five',
        text: 'When the ends add up to 5, 10, 15…, you score them. Open with 5-5 for 10.',
      },
      {
        title: 'Count the ends',
        text: 'The ends are 1 and 10. Cover the double with 5-4: then 1 + 4 scores 5.',
        only: '5-4 right',
      },
      {
        title: 'Use the spinner',
        text: 'The first double has two more arms now. Lay 6-5 on top: 1 + 8 + 6 is 15.',
        only: '6-5 top',
      },
      {
        title: 'Doubles count twice',
        text: 'A double at an end counts both halves. Lay 3-3 for another 15.',
        only: '3-3 top',
      },
      {
        title: 'That is All Fives',
        text: 'Score as you go, and leave a count that is hard to score from.',
      },
    ],
  },
};

export function startLesson(id: LessonId): Game {
  const { table, order, before } = LESSONS[id];
  // The deal is replaced below, so a chain of one seed will do.
  const seed = freshSecret();
  const game = startGame({ table, level: 'easy', chain: [hash(seed), seed] });
  const dealt = startHand({ table: TABLES[table], order: order.split(' ').map(parseTile) });
  return {
    ...game,
    lesson: id,
    match: withHand(game.match, before.map(parseAction).reduce(act, dealt)),
  };
}

export interface LessonProgress extends Step {
  /** Counted from 1. */
  readonly number: number;
  readonly total: number;
}

export function lessonProgress(game: Game): LessonProgress | undefined {
  if (!game.lesson) return undefined;
  const { before, steps } = LESSONS[game.lesson];
  const done = handOf(game)
    .steps.slice(before.length)
    .filter((step) => step.seat === YOU).length;
  return { ...steps[done]!, number: done + 1, total: steps.length };
}

export function isLessonOver(game: Game): boolean {
  const progress = lessonProgress(game);
  return progress !== undefined && progress.number === progress.total;
}

/** The plays that the player may make: the legal ones, unless a lesson asks for one of them. */
export function playsOpenTo(game: Game): Play[] {
  const hand = handOf(game);
  const only = lessonProgress(game)?.only;
  const plays = hand.turn === YOU ? legalActions(hand).filter(isPlay) : [];
  return plays.filter((play) => only === undefined || only === formatAction(play));
}
