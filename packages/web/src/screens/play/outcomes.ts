// How a hand and a match ended, in words.

import type { Ending } from '@boneyard/dealer';
import { hasPartners, isPlay, sideOf } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { formatList } from '../../i18n/formats.ts';
import type { Situation } from './situation.ts';

type HandOutcome = NonNullable<Situation['hand']['outcome']>;

/** Who ended the hand, or won it. */
export function describeHow(situation: Situation, outcome: HandOutcome): string {
  const { game, viewer } = situation;
  if (outcome.kind === 'tie') return t`Nobody wins the hand`;
  const [name, isYours] = [situation.seatName(outcome.winner), outcome.winner === viewer];
  if (outcome.kind === 'target') {
    const { tile } = situation.steps.map(({ action }) => action).findLast(isPlay)!;
    return isYours
      ? t`You reached the target with ${tile}`
      : t`${name} reached the target with ${tile}`;
  }
  if (outcome.kind === 'domino') return isYours ? t`You went out` : t`${name} went out`;
  if (hasPartners(game) && viewer !== undefined) {
    return situation.isOurs(sideOf(game, outcome.winner))
      ? t`We win the hand`
      : t`They win the hand`;
  }
  return isYours ? t`You win the hand` : t`${name} wins the hand`;
}

export function describeOutcome(situation: Situation, outcome: HandOutcome): string {
  const how = describeHow(situation, outcome);
  if (outcome.kind === 'target') return how;
  return outcome.kind === 'domino' ? t`Domino! ${how}` : t`Locked. ${how}`;
}

function describeGivingUp(situation: Situation, side: number): string {
  const name = situation.sideName(side);
  if (!hasPartners(situation.game))
    return situation.isOurs(side) ? t`You gave up the match` : t`${name} gave up the match`;
  if (situation.viewer === undefined)
    return t({ message: `${name} gave up the match`, context: 'partners' });
  return situation.isOurs(side) ? t`We gave up the match` : t`They gave up the match`;
}

function describeWin(situation: Situation, side: number): string {
  const name = situation.sideName(side);
  if (!hasPartners(situation.game))
    return situation.isOurs(side) ? t`You won the match!` : t`${name} won the match`;
  if (situation.viewer === undefined)
    return t({ message: `${name} won the match`, context: 'partners' });
  return situation.isOurs(side) ? t`We won the match!` : t`They won the match`;
}

export function describeResult(situation: Situation, result: Ending): string {
  if (result.kind === 'undecided') return t`The match ended without a winner`;
  if (result.kind === 'won' && result.winners.length > 1) {
    const names = formatList(result.winners.map(situation.sideName));
    return t`A shared win: ${names}`;
  }
  return (result.kind === 'won' ? describeWin : describeGivingUp)(situation, result.side);
}
