import { parseAction } from './action.ts';
import { IllegalAction } from './errors.ts';
import { act } from './hand.ts';
import { currentHand, dealHand, startMatch, withHand, type Match } from './match.ts';
import type { MatchRecord } from './record.ts';
import { hash } from './shuffle.ts';
import { TABLES } from './table.ts';

/** Where a record is false. Hands and actions are counted from 1. */
export interface Problem {
  readonly hand: number;
  readonly action?: number;
  readonly message: string;
}

export interface Replay {
  /** The hands that hold, up to the problem if there is one. */
  readonly match: Match;
  readonly problem?: Problem;
}

export function describeProblem({ hand, action, message }: Problem): string {
  return `hand ${hand}${action === undefined ? '' : `, action ${action}`}: ${message}`;
}

/** Why a seed does not open a seal, or nothing when it does. */
export function sealFault(seed: string, seal: string): string | undefined {
  if (hash(seed) === seal) return undefined;
  if (hash(seal) === seed) return 'the seed and the seal are the wrong way round';
  return `the seed does not match the seal: it hashes to ${hash(seed)}, not ${seal}`;
}

function chainFault(record: MatchRecord, index: number): string | undefined {
  const { seed, seal } = record.hands[index]!;
  const before = record.hands[index - 1];
  if (!before || before.seed === seal) return sealFault(seed, seal);
  return (
    sealFault(seed, seal) ??
    `the chain is broken: the seal is ${seal}, but must be the seed of hand ${index}, ${before.seed}`
  );
}

function replayHand(match: Match, record: MatchRecord, index: number): Replay {
  const { seed, actions, scores } = record.hands[index]!;
  const fail = (message: string, action?: number): Replay => ({
    match,
    problem: { hand: index + 1, ...(action && { action }), message },
  });
  const fault = chainFault(record, index);
  if (fault) return fail(fault);
  let taken = 0;
  try {
    const dealt = dealHand(match, seed);
    let hand = currentHand(dealt);
    for (const action of actions) {
      taken++;
      hand = act(hand, parseAction(action));
    }
    if (!hand.outcome && index < record.hands.length - 1) {
      return fail(`it stops unfinished after ${taken} actions, but another hand follows`);
    }
    if (String(scores) !== String(hand.scores)) {
      return fail(
        `the scores say ${scores.join(', ')}, but the play gives ${hand.scores.join(', ')}`,
      );
    }
    return { match: withHand(dealt, hand) };
  } catch (error) {
    if (error instanceof IllegalAction) return fail(error.message, taken);
    throw error;
  }
}

function replayHands(record: MatchRecord): Replay {
  let replay: Replay = { match: startMatch(TABLES[record.table], record) };
  for (let index = 0; index < record.hands.length && !replay.problem; index++) {
    replay = replayHand(replay.match, record, index);
  }
  return replay;
}

/** Plays a record again from its seeds, checking every seal, action and score. */
export function replayRecord(record: MatchRecord): Replay {
  const { match, problem } = replayHands(record);
  if (!problem) return { match };
  // The cut is hashed as recorded, but a program that re-encodes accents should get the blame.
  const cut = record.cut.normalize('NFC');
  if (cut === record.cut || replayHands({ ...record, cut }).problem) return { match, problem };
  const cause =
    'the accents in the cut have been re-encoded, and it holds with the cut in form NFC';
  return { match, problem: { ...problem, message: `${problem.message}; ${cause}` } };
}
