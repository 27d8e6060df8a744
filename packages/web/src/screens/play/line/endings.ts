// What is special to the end of a line game's hand.

import { lineOf } from '@boneyard/dealer';
import {
  highEnd,
  isDouble,
  isPlay,
  lowEnd,
  openPips,
  seatsOf,
  sideOf,
  sidesOf,
  totalPips,
} from '@boneyard/engine';
import { plural, t } from '@lingui/core/macro';
import { formatList } from '../../../i18n/formats.ts';
import type { GameParts } from '../parts.ts';
import type { LineSituation } from './situation.ts';

/** How the hand ended, as the table celebrates it. A capicúa is one whether or not it pays. */
export function momentOf(situation: LineSituation): GameParts['moment'] {
  const { hand, line, steps } = situation;
  if (!hand.outcome || hand.outcome.kind === 'target') return undefined;
  if (hand.outcome.kind !== 'domino') return 'lock';
  const { tile } = line.plays.at(-1)!;
  const open = openPips(lineOf(situation, steps.length - 1));
  const fitsBoth = !isDouble(tile) && open.includes(highEnd(tile)) && open.includes(lowEnd(tile));
  return fitsBoth ? 'capicua' : 'domino';
}

/** Which pips were compared to settle a lock. */
export function explainLock(situation: LineSituation): string | undefined {
  const { game, hand, steps } = situation;
  const { lock, partners } = game.rules;
  if (hand.outcome?.kind !== 'lock' && hand.outcome?.kind !== 'tie') return undefined;
  // With their unit, or they read as the score.
  const pipsOf = (seats: number[]): string => {
    const pips = totalPips(seats.flatMap((seat) => hand.held![seat]!));
    return plural(pips, { one: '# pip', other: '# pips' }).replace(' ', '\u00a0');
  };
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

export function endingOf(situation: LineSituation): GameParts['ending'] {
  const { game, target, result, hand } = situation;
  const isSixLove = result?.kind === 'won' && game.rules.finish === 'love' && target === 6;
  const side =
    hand.outcome && 'winner' in hand.outcome ? sideOf(game, hand.outcome.winner) : undefined;
  return {
    call: isSixLove ? t`Six love!` : undefined,
    gain: side === undefined ? 0 : hand.scores[side]! - hand.startScores[side]!,
    why: explainLock(situation),
  };
}
