import { seatViewOf } from '@boneyard/dealer';
import { formatAction } from '@boneyard/engine';
import type { TrainView } from '@boneyard/engine/train';
import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import { TrainSentence, TrainStudy } from '../../../board/grades/TrainStudy.tsx';
import { CoachStrip } from '../../../features/coach/CoachStrip.tsx';
import { trainPlayName } from '../../../i18n/train-coach.ts';
import { useTask } from '../../../services/worker/index.ts';
import type { TrainProps, TrainSituation } from './situation.ts';

/** The choices of the last turn in which the seat laid a tile, each with the view that it had then. */
function lastChoicesIn(
  situation: TrainSituation,
): { view: TrainView; played: string }[] | undefined {
  const { replay, seat } = situation;
  const last = replay.findLast((turn) => turn.seat === seat && turn.action.kind === 'play');
  return (
    last &&
    replay.flatMap(({ before, action }, index) => {
      if (before.turns !== last.before.turns) return [];
      const view = seatViewOf(situation, index) as TrainView;
      return view.legal.length > 1 ? { view, played: formatAction(action) } : [];
    })
  );
}

/** The coach's strip. A turn can lay a whole train, so it speaks of the turn's costliest choice. */
export function TrainCoach({ situation }: TrainProps): ReactElement {
  const { t } = useLingui();
  const choices = useMemo(() => lastChoicesIn(situation), [situation]);
  const grading = useTask('gradeTrainTurn', choices?.length ? choices : undefined);
  const company = { players: situation.record.players, viewer: situation.seat };
  const { data } = grading;
  const name = data ? trainPlayName(data.played, data.view, company) : '';
  return (
    <CoachStrip
      last={choices && (choices.length > 0 ? 'chosen' : 'forced')}
      label={data && (data.played === 'stop' ? t`You ended your turn.` : t`You played ${name}`)}
      title={t`A choice in your last turn`}
      grading={grading}
      sentenceOn={(play) => <TrainSentence play={play} {...company} />}
      studyOf={(play) => <TrainStudy play={play} {...company} />}
    />
  );
}
