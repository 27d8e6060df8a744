import { IllegalAction } from './errors.ts';
import { gameOf, type AnyHand } from './games.ts';
import type { Hand } from './hand.ts';
import { currentHand, dealHand, startMatch, withHand, type AnyMatch, type Match } from './match.ts';
import { describeReason, type Reason } from './reasons.ts';
import type { MatchRecord } from './record.ts';
import { hash } from './shuffle.ts';
import { lineTableOf, tableOf } from './table.ts';

/** Where a record is false. Hands and actions are counted from 1. */
export interface Problem {
  readonly hand: number;
  readonly action?: number;
  readonly message: string;
  readonly reason: Reason;
}

export function problemAt(place: Pick<Problem, 'hand' | 'action'>, reason: Reason): Problem {
  return { ...place, message: describeReason(reason), reason };
}

export interface Replay<H extends AnyHand = AnyHand> {
  /** The hands that hold, up to the problem if there is one. */
  readonly match: Match<H>;
  readonly problem?: Problem;
}

export function describeProblem({ hand, action, message }: Omit<Problem, 'reason'>): string {
  return `hand ${hand}${action === undefined ? '' : `, action ${action}`}: ${message}`;
}

function sealMismatch(seed: string, seal: string): Reason | undefined {
  if (hash(seed) === seal) return undefined;
  if (hash(seal) === seed) return { code: 'sealAndSeedSwapped' };
  return { code: 'sealMismatch', hash: hash(seed), seal };
}

/** Why a seed does not open a seal, or nothing when it does. */
export function sealFault(seed: string, seal: string): string | undefined {
  const reason = sealMismatch(seed, seal);
  return reason && describeReason(reason);
}

function chainFault(record: MatchRecord, index: number): Reason | undefined {
  const { seed, seal } = record.hands[index]!;
  const before = record.hands[index - 1];
  if (!before || before.seed === seal) return sealMismatch(seed, seal);
  return sealMismatch(seed, seal) ?? { code: 'chainBroken', seal, hand: index, seed: before.seed };
}

function replayHand(match: AnyMatch, record: MatchRecord, index: number): Replay {
  const { seed, actions, scores } = record.hands[index]!;
  const fail = (reason: Reason, action?: number): Replay => ({
    match,
    problem: problemAt({ hand: index + 1, ...(action && { action }) }, reason),
  });
  const fault = chainFault(record, index);
  if (fault) return fail(fault);
  let taken = 0;
  try {
    const dealt = dealHand(match, seed);
    let hand = currentHand(dealt);
    for (const action of actions) {
      taken++;
      hand = gameOf(match.table).act(hand, action);
    }
    if (!hand.outcome && index < record.hands.length - 1) {
      return fail({ code: 'stopsEarly', actions: taken });
    }
    if (String(scores) !== String(hand.scores)) {
      return fail({ code: 'wrongScores', recorded: scores, played: hand.scores });
    }
    return { match: withHand(dealt, hand) };
  } catch (error) {
    if (error instanceof IllegalAction) return fail(error.reason, taken);
    throw error;
  }
}

function replayHands(record: MatchRecord): Replay {
  let replay: Replay = {
    match: startMatch(tableOf({ table: record.table, house: record.house }), record),
  };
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
  return { match, problem: problemAt(problem, { code: 'cutReEncoded', cause: problem.reason }) };
}

/** The same, for what only the line games have. Throws `InputError` for another game's record. */
export function replayLine(record: MatchRecord): Replay<Hand> {
  lineTableOf(record);
  return replayRecord(record) as Replay<Hand>;
}
