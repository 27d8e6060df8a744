import { gradePlay, type Analysis, type Grade } from '@boneyard/ai-wasm';
import {
  formatAction,
  isPlay,
  legalActions,
  parseAction,
  rewind,
  viewOf,
  type Hand,
  type Line,
  type Play,
  type View,
} from '@boneyard/engine';
import { useMemo } from 'react';
import type { SWRResponse } from 'swr';
import useSWRImmutable from 'swr/immutable';
import { ask } from '../brain/client.ts';
import { YOU, yourLastPlay } from '../machine/game.ts';

export interface Coaching {
  /** The grade of the player's last play in this hand. */
  readonly grade?: Grade;
  readonly hint?: Play;
  /** The play to show as a ghost, and the line that it belongs on. */
  readonly advice?: { readonly line: Line; readonly play: Play };
  readonly unavailable: boolean;
}

/** The coach is given the player's view, and nothing else. Answers are kept by view. */
function useAnalysis(view: View | undefined): SWRResponse<Analysis> {
  return useSWRImmutable(view, (asked: View) => ask((brain) => brain.analyse(asked)), {
    shouldRetryOnError: false,
  });
}

export function useCoach(
  hand: Hand,
  { grading, hinted }: { grading: boolean; hinted: boolean },
): Coaching {
  // Asked while the player thinks, so that the grade is ready when they play.
  const isChoosing = hand.turn === YOU && legalActions(hand).some(isPlay);
  const asks = isChoosing && (grading || hinted);
  const now = useAnalysis(useMemo(() => (asks ? viewOf(hand) : undefined), [asks, hand]));

  const index = grading ? yourLastPlay(hand) : -1;
  const before = useMemo(() => (index < 0 ? undefined : rewind(hand, index)), [hand, index]);
  const view = useMemo(() => before && viewOf(before), [before]);
  const then = useAnalysis(view);
  const played = hand.steps[index]?.action;
  const grade = useMemo(
    () => view && then.data && gradePlay(view, then.data, formatAction(played!)),
    [view, then.data, played],
  );

  const best = hinted ? now.data?.best : undefined;
  const unavailable = Boolean(now.error ?? then.error);
  return useMemo(() => {
    const hint = best ? (parseAction(best) as Play) : undefined;
    const better = before &&
      grade &&
      grade.grade !== 'best' &&
      grade.grade !== 'forced' && { line: before.line, play: parseAction(grade.best) as Play };
    const advice = hint ? { line: hand.line, play: hint } : better || undefined;
    return { grade, hint, advice, unavailable };
  }, [best, before, grade, hand, unavailable]);
}
