// A beginner's hands, played on the real table. Their tiles are arranged, and the computer plays Easy.

import type { AnyHouse, TableId } from '@boneyard/engine';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

export interface GuidedStep {
  readonly title: MessageDescriptor;
  readonly text: MessageDescriptor;
  /** The play that the step asks for, where not every legal one will do. */
  readonly asks?: string;
}

export interface GuidedHand {
  readonly title: MessageDescriptor;
  readonly table: TableId;
  readonly house?: AnyHouse;
  /** Where a lesson is about the count, its last play reaches this. */
  readonly target?: number;
  /** The two hands, and then the top of the boneyard. */
  readonly tiles: string;
  /** What has been played when the lesson begins. */
  readonly before: readonly string[];
  /** One for each of the player's actions, and a last one to close. */
  readonly steps: readonly GuidedStep[];
}

const FIRST_HAND = msg`Your first hand`;
const MATCH = {
  title: msg`Match an end`,
  text: msg`The line ends in a 6 and a 3. Tap your glowing tile to lay its 3 there.`,
};
const CHOOSE = {
  title: msg`Choose an end`,
  text: msg`Your 1-0 fits both ends. Tap it, then choose: on the 1, or on the 0.`,
};
const GO_OUT = {
  title: msg`Go out`,
  text: msg`Lay your last tile to win the hand. That is called a domino.`,
};
const SCORE = {
  title: msg`That is dominoes`,
  text: msg`Here you score the pips left in the other hand. Each table’s lesson says how it scores.`,
};
const OPEN_FOR_TEN = {
  title: msg`Make a five`,
  text: msg`When the ends add up to 5, 10, 15…, you score them. Open with 5-5 for 10.`,
};
const FIVES = {
  title: msg`That is All Fives`,
  text: msg`Score as you go, and leave a count that is hard to score from.`,
};

export const GUIDED_HANDS = {
  draw: {
    title: FIRST_HAND,
    table: 'classic-draw',
    tiles:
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
      MATCH,
      CHOOSE,
      {
        title: msg`Draw a tile`,
        text: msg`Nothing in your hand fits, so draw from the boneyard until something does.`,
      },
      { title: msg`Lay what you drew`, text: msg`That one fits. A tile that fits must be laid.` },
      GO_OUT,
      SCORE,
    ],
  },
  block: {
    title: FIRST_HAND,
    table: 'classic-block',
    tiles: '4-4 3-3 4-1 5-1 3-0 1-0 5-4 4-3 1-1 6-5 6-1 2-0 2-1 5-2',
    before: [
      '4-4',
      '4-3 right',
      '3-3 right',
      'pass',
      '4-1 left',
      '1-1 left',
      '5-1 left',
      '6-5 left',
    ],
    steps: [
      MATCH,
      CHOOSE,
      {
        title: msg`Pass when stuck`,
        text: msg`Nothing in your hand fits, and nobody draws at this table. Tap Pass.`,
      },
      GO_OUT,
      SCORE,
    ],
  },
  fives: {
    title: msg`Learn All Fives`,
    table: 'classic-fives',
    target: 25,
    tiles: '5-5 0-0 5-2 4-4 4-1 1-1 5-4 5-3 5-1 3-3 2-0 4-3 1-0 4-2',
    before: [],
    steps: [
      OPEN_FOR_TEN,
      {
        title: msg`Count the ends`,
        text: msg`The ends are 3 and 10. Cover the double with 5-2: then 3 + 2 scores 5.`,
        asks: '5-2 right',
      },
      {
        title: msg`Doubles count twice`,
        text: msg`A double at an end counts both halves. Lay 4-4: then 8 + 2 scores 10.`,
        asks: '4-4 left',
      },
      FIVES,
    ],
  },
  spinner: {
    title: msg`Learn All Fives, with the spinner`,
    table: 'club-fives-2',
    target: 45,
    tiles: '6-1 6-5 3-3 5-0 5-4 5-5 0-0 2-2 2-0 3-1 6-3 4-1 5-1 4-4',
    before: [],
    steps: [
      OPEN_FOR_TEN,
      {
        title: msg`Count the ends`,
        text: msg`The ends are 1 and 10. Cover the double with 5-4: then 1 + 4 scores 5.`,
        asks: '5-4 right',
      },
      {
        title: msg`Use the spinner`,
        text: msg`The first double has two more ends now. Lay 6-5 on its 5: 1 + 8 + 6 is 15.`,
        asks: '6-5 top',
      },
      {
        title: msg`Doubles count twice`,
        text: msg`A double at an end counts both halves. Lay 3-3 on the 3 for another 15.`,
        asks: '3-3 top',
      },
      FIVES,
    ],
  },
  train: {
    title: msg`Learn Mexican Train`,
    table: 'mexican-train',
    house: { set: 'double-nine', seats: 2, tiles: 5 },
    target: 2,
    tiles: '9-4 4-2 9-6 6-6 7-3 9-7 5-5 5-0 0-0 5-3 8-8 6-1 8-0',
    before: [],
    steps: [
      {
        title: msg`Start your train`,
        text: msg`Every train starts from the engine, the double 9. Lay 9-4 on your own.`,
        asks: '9-4 seat-0',
      },
      {
        title: msg`Keep going`,
        text: msg`In your first turn you may lay all that joins up. Add 4-2.`,
        asks: '4-2 seat-0',
      },
      {
        title: msg`The Mexican train`,
        text: msg`From now on it is one tile a turn. Anyone may play on the Mexican train: start it with 9-6.`,
      },
      {
        title: msg`A double plays again`,
        text: msg`Pío passed, so that train is marked, and open to you. But first lay 6-6.`,
        asks: '6-6 mexican',
      },
      {
        title: msg`Cover the double`,
        text: msg`Nobody may play elsewhere until it is covered. You have no 6, so draw one tile.`,
      },
      { title: msg`Lay what you drew`, text: msg`That one fits. A tile that fits must be laid.` },
      { title: msg`Go out`, text: msg`Lay your last tile on the marked train.` },
      {
        title: msg`That is Mexican Train`,
        text: msg`The others add the pips that they still hold. After the last hand, the lowest total wins.`,
      },
    ],
  },
} satisfies Record<string, GuidedHand>;

export type GuidedId = keyof typeof GUIDED_HANDS;
