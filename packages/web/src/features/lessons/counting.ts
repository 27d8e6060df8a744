// A hand to watch, and what a good player would know at three points in it.

import {
  act,
  bears,
  isPlay,
  knowledgeOf,
  legalActions,
  orderOf,
  startHand,
  TABLES,
  tilesOf,
  viewOf,
  type Hand,
  type Pip,
} from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { numberNames } from '../../i18n/coach.ts';
import { formatList } from '../../i18n/formats.ts';
import { nameOfSeat, numberAnswers, type Quiz } from './card.ts';

const TABLE = TABLES.partners;
const YOU = 0;
const OTHERS = [1, 2, 3];
/** The first question waits until there is something to count. */
const FIRST_STOP = 7;

type Ask = (hand: Hand) => (() => Omit<Quiz, 'hand' | 'you'>) | undefined;

const howManyUnseen: Ask = (hand) => {
  if (hand.line.plays.length < FIRST_STOP) return undefined;
  return () => {
    const { pip } = hand.line.ends[0]!;
    const unseen = knowledgeOf(viewOf(hand, YOU)).unseen.filter((tile) => bears(tile, pip));
    const [numbers, count, tiles] = [numberNames([pip]), unseen.length, formatList(unseen)];
    return {
      question: t`How many ${numbers} are unseen?`,
      answers: numberAnswers(count, [count + 1, count > 0 ? count - 1 : 2]),
      explanation:
        count > 0
          ? t`Seven tiles bear each number. Take away those on the table and in your hand, which leaves ${tiles}.`
          : t`Seven tiles bear each number, and you can see them all.`,
    };
  };
};

const whoLacks: Ask = (hand) => {
  // Not straight after the pass, which would need no memory.
  if (hand.steps.slice(-2).some(({ action }) => !isPlay(action))) return undefined;
  const { lacks, unseen } = knowledgeOf(viewOf(hand, YOU));
  const lackers = (pip: Pip): number[] => OTHERS.filter((seat) => lacks[seat]!.includes(pip));
  const pip = lacks
    .flat()
    .find((each) => lackers(each).length === 1 && unseen.some((tile) => bears(tile, each)));
  if (pip === undefined) return undefined;
  return () => {
    const [numbers, name] = [numberNames([pip]), nameOfSeat(TABLE, lackers(pip)[0]!, YOU)];
    return {
      question: t`Who cannot hold any ${numbers}?`,
      answers: OTHERS.map((seat) => ({
        label: nameOfSeat(TABLE, seat, YOU),
        isRight: lackers(pip).includes(seat),
      })),
      explanation: t`${name} passed when that number was open, and a pass holds for the rest of the hand.`,
    };
  };
};

const whichLocks: Ask = (hand) => {
  const plays = hand.turn === YOU ? legalActions(hand).filter(isPlay) : [];
  const locking = plays.find((play) => {
    const { line } = act(hand, play);
    const unlaid = tilesOf(TABLE.rules.set).filter(
      (tile) => !line.plays.some((laid) => laid.tile === tile),
    );
    return !unlaid.some((tile) => line.ends.some(({ pip }) => bears(tile, pip)));
  });
  if (!locking || hand.held[YOU]!.length < 2) return undefined;
  return () => {
    const numbers = numberNames([act(hand, locking).line.ends[0]!.pip]);
    return {
      question: t`Which of your tiles can lock the hand?`,
      answers: hand.held[YOU]!.map((tile) => ({
        label: tile,
        tile,
        isRight: tile === locking.tile,
      })),
      explanation: t`It leaves ${numbers} at both ends, and no tile that is left has one.`,
    };
  };
};

export interface Drill {
  /** The hand before each of its actions. */
  readonly history: readonly Hand[];
  /** Each question, with its place in the history. It is worded when asked, in the language of the moment. */
  readonly stops: readonly { readonly at: number; readonly quiz: () => Quiz }[];
}

/** Deals until a hand has a place for each question, one after the other. */
export function drillFrom(salt: string): Drill {
  for (let deal = 0; ; deal++) {
    const history = [startHand({ table: TABLE, order: orderOf(salt, String(deal)) })];
    const asks = [howManyUnseen, whoLacks, whichLocks];
    const stops: Drill['stops'][number][] = [];
    for (let hand = history[0]!; !hand.outcome; history.push(hand)) {
      const [asked, words] = [hand, asks[stops.length]!(hand)];
      if (words)
        stops.push({ at: history.length - 1, quiz: () => ({ ...words(), hand: asked, you: YOU }) });
      if (stops.length === asks.length) return { history, stops };
      const actions = legalActions(hand);
      hand = act(hand, actions[deal % actions.length]!);
    }
  }
}
