// One seat's choices in a match, without the cost of reviewing the others or its forced plays.

import { isOwnAction, type Match, type Player, type View } from '@boneyard/engine';
import type { OnProgress } from '../audit.ts';
import { decisionsIn, type Decisions } from './decisions.ts';
import { chargeAtRandom } from './grade.ts';
import { choicesPerSeat, gradePlays, isChoice, playsOf, type UngradedPlay } from './plays.ts';
import { accuracyOf, isSlip, severityOf } from './scale.ts';

export interface Slip {
  /** Counted from 1. */
  readonly hand: number;
  readonly view: View;
  readonly played: string;
  readonly severity: number;
}

export interface Study {
  readonly accuracy?: number;
  /** Over the finished hands. */
  readonly decisions: Decisions;
  /** The worst first. */
  readonly slips: readonly Slip[];
}

interface StudyOptions {
  /** The seat's entry in the record. Hands in which anyone but its last person chose are left out. */
  readonly player?: Player;
  readonly onProgress?: OnProgress;
}

export async function studySeat(
  match: Match,
  seat: number,
  options: StudyOptions = {},
): Promise<Study> {
  const { player, onProgress } = options;
  const isAnothers = ({ hand, action }: UngradedPlay): boolean =>
    player !== undefined && !isOwnAction(player, hand, action);
  const ungraded = playsOf(match);
  const choices = ungraded.map((ofHand) =>
    ofHand.filter((play) => play.seat === seat && isChoice(play)),
  );
  const own = choices.map((ofHand) => (ofHand.some(isAnothers) ? undefined : ofHand));
  const plays = await gradePlays(
    own.map((ofHand) => ofHand ?? []),
    onProgress,
  );
  const graded = own.flatMap((ofHand) => ofHand ?? []);
  const decisions = plays.map((play, index) => ({
    ...play,
    atRandom: chargeAtRandom(graded[index]!.view, play.analysis),
  }));
  const byHand = match.hands.flatMap(({ outcome }, index) =>
    outcome && own[index] ? [decisions.filter(({ hand }) => hand === index + 1)] : [],
  );
  const slips = plays.flatMap((play, index) =>
    isSlip(play)
      ? {
          hand: play.hand,
          view: graded[index]!.view,
          played: play.played,
          severity: severityOf(play),
        }
      : [],
  );
  return {
    accuracy: accuracyOf(plays, choicesPerSeat(match, ungraded)),
    decisions: decisionsIn(byHand),
    slips: slips.toSorted((a, b) => b.severity - a.severity),
  };
}
