import type { AnalysedTrainPlay } from '@boneyard/ai-wasm/train';
import { seatViewOf } from '@boneyard/dealer';
import { formatAction } from '@boneyard/engine';
import type { TrainView } from '@boneyard/engine/train';
import { useLingui } from '@lingui/react/macro';
import { ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { GradeMark } from '../../../board/grades/GradeMark.tsx';
import { TrainSentence, TrainStudy } from '../../../board/grades/TrainStudy.tsx';
import '../../../features/coach/CoachStrip.css';
import { trainPlayName } from '../../../i18n/train-coach.ts';
import { useTask } from '../../../services/worker/index.ts';
import { Panel } from '../../../ui/Panel.tsx';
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
  const {
    data: play,
    failed,
    retry,
  } = useTask('gradeTrainTurn', choices?.length ? choices : undefined);
  const [opened, setOpened] = useState<AnalysedTrainPlay>();
  const company = { players: situation.record.players, viewer: situation.seat };

  function note(): ReactElement {
    if (choices?.length === 0) {
      return (
        <p>
          <GradeMark grade={{ grade: 'forced' }} />{' '}
          <span className="sentence">{t`There was no other choice.`}</span>
        </p>
      );
    }
    if (failed) {
      return (
        <button onClick={retry}>
          <span>
            {t`The coach could not be loaded.`} <u>{t`Try again`}</u>
          </span>
        </button>
      );
    }
    if (!play)
      return <p className="coach-label">{!choices && t`The coach sees only what you see.`}</p>;
    const name = trainPlayName(play.played, play.view, company);
    return (
      <button aria-haspopup="dialog" onClick={() => setOpened(play)}>
        <span>
          <span className="coach-label">
            {play.played === 'stop' ? t`You ended your turn.` : t`You played ${name}`}
          </span>{' '}
          <GradeMark grade={play} /> <TrainSentence play={play} {...company} />
        </span>
        <ChevronRight />
      </button>
    );
  }
  return (
    <>
      <div className="coach-strip" role="status" aria-label={t`Coach`}>
        {note()}
      </div>
      {opened && (
        <Panel title={t`Your last play`} onClose={() => setOpened(undefined)}>
          <TrainStudy play={opened} {...company} />
        </Panel>
      )}
    </>
  );
}
