import type { Projection } from '@boneyard/dealer';
import { Trans, useLingui } from '@lingui/react/macro';
import { ChevronRight } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { GradeMark } from '../../board/grades/GradeMark.tsx';
import { PlayStudy } from '../../board/grades/PlayStudy.tsx';
import { Sentence } from '../../board/grades/Remark.tsx';
import { playName } from '../../i18n/coach.ts';
import { Panel } from '../../ui/Panel.tsx';
import './CoachStrip.css';
import { useLastPlay, type LastPlay } from './use-last-play.ts';

type Opened = Pick<ComponentProps<typeof PlayStudy>, 'view' | 'play'>;

interface NoteProps {
  readonly last: LastPlay;
  readonly onOpen: (opened: Opened) => void;
}

function Note({ last: { view, played, grading }, onOpen }: NoteProps): ReactElement {
  const { t } = useLingui();
  const name = playName(played, view);
  const label = <span className="coach-label">{t`You played ${name}`}</span>;
  const { data: play, failed, retry } = grading;
  if (view.legal.length === 1) {
    return (
      <p>
        {label} <GradeMark grade={{ grade: 'forced' }} />{' '}
        <span className="sentence">{t`There was no other choice.`}</span>
      </p>
    );
  }
  if (failed) {
    return (
      <button onClick={retry}>
        <span>
          <Trans>The coach could not be loaded.</Trans>{' '}
          <u>
            <Trans>Try again</Trans>
          </u>
        </span>
      </button>
    );
  }
  if (!play) return <p>{label}</p>;
  return (
    <button aria-haspopup="dialog" onClick={() => onOpen({ view, play })}>
      <span>
        {label} <GradeMark grade={play} /> <Sentence grade={play} view={view} />
      </span>
      <ChevronRight />
    </button>
  );
}

/**
 * The grade of the seat's last play. The better play is drawn only in a panel, on the position that
 * it belongs to: on the table it would pass for a hint.
 */
export function CoachStrip({ projection }: { readonly projection: Projection }): ReactElement {
  const { t } = useLingui();
  const last = useLastPlay(projection);
  const [opened, setOpened] = useState<Opened>();
  return (
    <>
      <div className="coach-strip" role="status" aria-label={t`Coach`}>
        {last ? (
          <Note last={last} onOpen={setOpened} />
        ) : (
          <p className="coach-label">
            <Trans>The coach sees only what you see.</Trans>
          </p>
        )}
      </div>
      {opened && (
        <Panel title={t`Your last play`} onClose={() => setOpened(undefined)}>
          <PlayStudy {...opened} players={projection.record.players} viewer={opened.view.seat} />
        </Panel>
      )}
    </>
  );
}
