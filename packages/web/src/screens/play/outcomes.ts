// How a hand and a match ended, in words.

import type { Ending } from '@boneyard/dealer';
import {
  isPlay,
  seatsOf,
  sideOf,
  sidesOf,
  totalPips,
  type Outcome,
} from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { formatList } from '../../i18n/formats.ts';
import type { Situation } from './situation.ts';

/** Who ended the hand, or won it. */
export function describeHow(situation: Situation, outcome: Outcome): string {
  const { game, viewer } = situation;
  if (outcome.kind === 'tie') return t`Nobody wins the hand`;
  const [name, isYours] = [situation.seatName(outcome.winner), outcome.winner === viewer];
  if (outcome.kind === 'target') {
    const { tile } = situation.line.plays.at(-1)!;
    return isYours
      ? t`You reached the target with ${tile}`
      : t`${name} reached the target with ${tile}`;
  }
  if (outcome.kind === 'domino')
    return isYours ? t`You went out` : t`${name} went out`;
  if (game.rules.partners && viewer !== undefined) {
    return situation.isOurs(sideOf(game, outcome.winner))
      ? t`We win the hand`
      : t`They win the hand`;
  }
  return isYours ? t`You win the hand` : t`${name} wins the hand`;
}

export function describeOutcome(situation: Situation, outcome: Outcome): string {
  const how = describeHow(situation, outcome);
  if (outcome.kind === 'target') return how;
  return outcome.kind === 'domino' ? t`Domino! ${how}` : t`Locked. ${how}`;
}

/** Which pips were compared to settle a lock. */
export function explainLock(situation: Situation): string | undefined {
  const { game, hand, steps } = situation;
  const { lock, partners } = game.rules;
  if (hand.outcome?.kind !== 'lock' && hand.outcome?.kind !== 'tie') return undefined;
  const pipsOf = (seats: number[]): number => totalPips(seats.flatMap((seat) => hand.held![seat]!));
  if (lock === 'nobody') return t`At this table a lock has no winner.`;
  if (lock === 'locker') {
    const locker = steps.findLast(({ action }) => isPlay(action))!.seat;
    const [first = '', second = ''] = [locker, (locker + 1) % game.seats].map(
      (seat) => `${situation.seatName(seat)}\u00a0${pipsOf([seat])}`,
    );
    return t`The seat that locked it meets the next: ${first}, ${second}.`;
  }
  if (!partners || lock === 'seat') {
    if (hand.outcome.kind === 'tie') return t`The fewest pips are tied.`;
    if (!partners) return t`The fewest pips win a lock.`;
    const lightest = `${situation.seatName(hand.outcome.winner)} ${pipsOf([hand.outcome.winner])}`;
    return t`The seat with the fewest pips wins a lock: ${lightest}.`;
  }
  const sides = formatList(
    sidesOf(game).map((side) => {
      const pips = pipsOf(seatsOf(game).filter((seat) => sideOf(game, seat) === side));
      return `${situation.sideName(side)} ${pips}`;
    }),
    'unit',
  );
  if (hand.outcome.kind === 'tie') return t`The sides have the same pips: ${sides}.`;
  return t`The side with fewer pips wins a lock: ${sides}.`;
}

function describeGivingUp(situation: Situation, side: number): string {
  const name = situation.sideName(side);
  if (!situation.game.rules.partners)
    return situation.isOurs(side) ? t`You gave up the match` : t`${name} gave up the match`;
  if (situation.viewer === undefined)
    return t({ message: `${name} gave up the match`, context: 'partners' });
  return situation.isOurs(side) ? t`We gave up the match` : t`They gave up the match`;
}

function describeWin(situation: Situation, side: number): string {
  const name = situation.sideName(side);
  if (!situation.game.rules.partners)
    return situation.isOurs(side) ? t`You won the match!` : t`${name} won the match`;
  if (situation.viewer === undefined)
    return t({ message: `${name} won the match`, context: 'partners' });
  return situation.isOurs(side) ? t`We won the match!` : t`They won the match`;
}

export function describeResult(situation: Situation, result: Ending): string {
  if (result.kind === 'undecided') return t`The match ended without a winner`;
  return (result.kind === 'won' ? describeWin : describeGivingUp)(situation, result.side);
}
