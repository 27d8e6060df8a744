import { lineViewOf, type Projection } from '@boneyard/dealer';
import type { View } from '@boneyard/engine';
import { useMemo } from 'react';
import { useTask, type Task } from '../../services/worker/index.ts';
import type { AnalysedPlay } from '../../board/grades/Options.tsx';

export interface LastPlay {
  readonly view: View;
  readonly played: string;
  /** Not run for a forced play. */
  readonly grading: Task<AnalysedPlay>;
}

function lastTurnIn(projection: Projection): Omit<LastPlay, 'grading'> | undefined {
  const { steps } = projection.hand;
  const index = steps.findLastIndex(
    ({ seat, action }) => seat === projection.seat && action !== 'draw' && action !== 'pass',
  );
  return index < 0
    ? undefined
    : { view: lineViewOf(projection, index), played: steps[index]!.action };
}

/** The seat's last play in this hand, graded from the view that it had then, and nothing else. */
export function useLastPlay(projection: Projection): LastPlay | undefined {
  const turn = useMemo(() => lastTurnIn(projection), [projection]);
  const grading = useTask('grade', turn && turn.view.legal.length > 1 ? turn : undefined);
  // Asked while the player thinks, so that the grade is ready when they play.
  useTask('analyse', projection.hand.legal.length > 1 ? lineViewOf(projection) : undefined);
  return turn && { ...turn, grading };
}
