// The plays of a match, each graded from the view of the seat that made it.

import { formatAction, historyOf, isPlay, viewOf, type Match, type View } from '@boneyard/engine';
import { analyse, type Analysis } from '../analysis.ts';
import type { OnProgress } from '../audit.ts';
import { gradePlay } from './grade.ts';
import type { Grade } from './scale.ts';

/** Hands and actions are counted from 1. */
export interface Place {
  readonly hand: number;
  readonly action: number;
  readonly seat: number;
}

/** A tile laid, or an opening deferred, and the view that it was chosen from. */
export interface UngradedPlay extends Place {
  readonly view: View;
  readonly played: string;
}

export interface ReviewedPlay extends Grade, Place {
  readonly analysis: Analysis;
}

type PlaysByHand = readonly (readonly UngradedPlay[])[];

export function playsOf({ hands }: Match): PlaysByHand {
  return hands.map((hand, handIndex) => {
    const states = historyOf(hand);
    return hand.steps.flatMap(({ seat, action }, index) => {
      if (!isPlay(action) && action.kind !== 'defer') return [];
      const view = viewOf(states[index]!);
      return { hand: handIndex + 1, action: index + 1, seat, view, played: formatAction(action) };
    });
  });
}

export const isChoice = ({ view }: UngradedPlay): boolean => view.legal.length > 1;

/**
 * Every seat's losses are spread over this one number, so that the seat which gave away more in all
 * never has the higher accuracy.
 */
export function choicesPerSeat(match: Match, hands: PlaysByHand): number {
  return hands.flat().filter(isChoice).length / match.table.seats;
}

export async function gradePlays(
  hands: PlaysByHand,
  onProgress?: OnProgress,
): Promise<ReviewedPlay[]> {
  const plays: ReviewedPlay[] = [];
  for (const [index, ofHand] of hands.entries()) {
    for (const { view, played, ...place } of ofHand) {
      const analysis = await analyse(view);
      plays.push({ ...place, ...gradePlay(view, analysis, played), analysis });
    }
    await onProgress?.(index + 1);
  }
  return plays;
}
