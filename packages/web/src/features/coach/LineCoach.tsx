import { lineViewOf, type Projection } from '@boneyard/dealer';
import type { View } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import { PlayStudy } from '../../board/grades/PlayStudy.tsx';
import { Sentence } from '../../board/grades/Remark.tsx';
import { playName } from '../../i18n/coach.ts';
import { useTask } from '../../services/worker/index.ts';
import { CoachStrip } from './CoachStrip.tsx';

function lastTurnIn(projection: Projection): { view: View; played: string } | undefined {
  const { steps } = projection.hand;
  const index = steps.findLastIndex(
    ({ seat, action }) => seat === projection.seat && action !== 'draw' && action !== 'pass',
  );
  return index < 0
    ? undefined
    : { view: lineViewOf(projection, index), played: steps[index]!.action };
}

/** Grades the seat's last play in this hand, from the view that it had then, and nothing else. */
export function LineCoach({ projection }: { readonly projection: Projection }): ReactElement {
  const { t } = useLingui();
  const turn = useMemo(() => lastTurnIn(projection), [projection]);
  const last = turn && (turn.view.legal.length > 1 ? 'chosen' : 'forced');
  const grading = useTask('grade', last === 'chosen' ? turn : undefined);
  // Asked while the player thinks, so that the grade is ready when they play.
  useTask('analyse', projection.hand.legal.length > 1 ? lineViewOf(projection) : undefined);
  const name = turn ? playName(turn.played, turn.view) : '';
  const company = { players: projection.record.players, viewer: projection.seat };
  return (
    <CoachStrip
      last={last}
      label={t`You played ${name}`}
      title={t`Your last play`}
      grading={grading}
      sentenceOn={(play) => <Sentence grade={play} view={turn!.view} />}
      studyOf={(play) => <PlayStudy play={play} view={turn!.view} {...company} />}
    />
  );
}
