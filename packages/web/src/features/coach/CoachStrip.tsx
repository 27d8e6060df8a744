import { useLingui } from '@lingui/react/macro';
import { ChevronRight } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { GradeMark } from '../../board/grades/GradeMark.tsx';
import type { Task } from '../../services/worker/index.ts';
import { Panel } from '../../ui/Panel.tsx';
import './CoachStrip.css';

interface Props<Play> {
  /** Absent until the seat has played. */
  readonly last?: 'forced' | 'chosen';
  /** What was played, once that is known. */
  readonly label?: string;
  /** Of the panel that a grade opens. */
  readonly title: string;
  readonly grading: Task<Play>;
  readonly sentenceOn: (play: Play) => ReactElement;
  readonly studyOf: (play: Play) => ReactElement;
}

/**
 * The grade of the seat's last play. The better play is drawn only in a panel, on the position that
 * it belongs to: on the table it would pass for a hint.
 */
export function CoachStrip<Play extends ComponentProps<typeof GradeMark>['grade']>({
  last,
  label,
  title,
  grading: { data: play, failed, retry },
  sentenceOn,
  studyOf,
}: Props<Play>): ReactElement {
  const { t } = useLingui();
  const [opened, setOpened] = useState<ReactElement>();
  const played = <span className="coach-label">{label}</span>;

  function note(): ReactElement {
    if (!last) return <p className="coach-label">{t`The coach sees only what you see.`}</p>;
    if (last === 'forced') {
      return (
        <p>
          {played} <GradeMark grade={{ grade: 'forced' }} />{' '}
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
    if (!play) return <p>{played}</p>;
    return (
      <button aria-haspopup="dialog" onClick={() => setOpened(studyOf(play))}>
        <span>
          {played} <GradeMark grade={play} /> {sentenceOn(play)}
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
        <Panel title={title} onClose={() => setOpened(undefined)}>
          {opened}
        </Panel>
      )}
    </>
  );
}
