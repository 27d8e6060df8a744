// The coach's themes: each is a kind of mistake, a set of puzzles and a lesson.

import type { Theme } from '@boneyard/ai-wasm';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

export type Taught = Exclude<Theme, 'other'>;

interface Teaching {
  readonly name: MessageDescriptor;
  readonly idea: MessageDescriptor;
  /** What to ask oneself before each play. */
  readonly check: MessageDescriptor;
}

/** In the order of teaching. */
export const TEACHINGS: Record<Taught, Teaching> = {
  shedding: {
    name: msg`Doubles and heavy tiles`,
    idea: msg`A double has only one number to come in by, and a heavy tile costs most if you are caught with it. When nothing else is at stake, those go first.`,
    check: msg`Which tile will be hardest to lay later?`,
  },
  shape: {
    name: msg`Keeping your options`,
    idea: msg`A pass loses a turn and tells everyone what you lack. Leave open the numbers that you have most of, and keep one of each of the others while you can.`,
    check: msg`After this play, what will I lay next?`,
  },
  blocking: {
    name: msg`Blocking`,
    idea: msg`Whoever passed or drew on a number had none. Leave it open for them again, and cover the numbers that they keep putting up.`,
    check: msg`What does the next player lack?`,
  },
  scoring: {
    name: msg`Counting fives`,
    idea: msg`A count is worth what you score less what you let the others score. If you cannot score, leave a total that few unseen tiles turn into a five.`,
    check: msg`What can be scored from the total that I leave?`,
  },
  partner: {
    name: msg`Playing for your partner`,
    idea: msg`Your partner’s opening shows their strong number, and their passes show their weak ones. Leave the first open, and cover the others.`,
    check: msg`Will my partner be able to play?`,
  },
  ending: {
    name: msg`Locks and endings`,
    idea: msg`Late in a hand, few tiles are unseen, so count them. Lock the hand when your side holds fewer pips, and keep it open when it holds more.`,
    check: msg`Who wins if the hand stops now?`,
  },
};

export const TAUGHT = Object.keys(TEACHINGS) as Taught[];
