import { useLingui } from '@lingui/react/macro';
import { Eye, Handshake, Shuffle } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { CountingDrill } from '../../features/lessons/CountingDrill.tsx';
import { PartnerLesson } from '../../features/review/puzzles/PartnerLesson.tsx';
import { progressIn } from '../../features/review/puzzles/path.ts';
import type { Puzzle } from '../../features/review/puzzles/puzzle.ts';
import { StrategyLesson } from '../../features/review/puzzles/StrategyLesson.tsx';
import { TAUGHT, TEACHINGS, type Taught } from '../../i18n/themes.ts';
import { Panel } from '../../ui/Panel.tsx';

interface Props {
  readonly stored: ReadonlyMap<string, Puzzle>;
  readonly onTheme: (theme: Taught | undefined) => void;
  readonly onClose: () => void;
}

/** Each theme's lesson, puzzles and progress, and the two lessons that belong to none. */
export function PathPanel({ stored, onTheme, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const [open, setOpen] = useState<Taught | 'counting' | 'customs'>();
  const close = (): void => setOpen(undefined);
  return (
    <Panel title={t`From Medium to Hard`} onClose={onClose}>
      <ul className="path">
        {TAUGHT.map((theme) => {
          const [name, { solved, total }] = [t(TEACHINGS[theme].name), progressIn(stored, theme)];
          return (
            <li key={theme}>
              <p>
                <b>{name}</b> <small>{t`${solved} of ${total} solved`}</small>
                <span className="share" style={{ backgroundSize: `${(100 * solved) / total}%` }} />
              </p>
              <button
                className="quiet"
                aria-label={t`Lesson: ${name}`}
                onClick={() => setOpen(theme)}
              >{t`Lesson`}</button>
              <button
                className="quiet"
                aria-label={t`Puzzles: ${name}`}
                onClick={() => onTheme(theme)}
              >{t`Puzzles`}</button>
            </li>
          );
        })}
      </ul>
      <div className="list">
        <button onClick={() => onTheme(undefined)}>
          <Shuffle /> {t`All themes, mixed`}
        </button>
        <button onClick={() => setOpen('counting')}>
          <Eye /> {t`Counting`}
        </button>
        <button onClick={() => setOpen('customs')}>
          <Handshake /> {t`How Hard plays as your partner`}
        </button>
      </div>
      {open === 'counting' && <CountingDrill onClose={close} />}
      {open === 'customs' && (
        <PartnerLesson onPractise={() => onTheme('partner')} onClose={close} />
      )}
      {open && open !== 'counting' && open !== 'customs' && (
        <StrategyLesson
          key={open}
          theme={open}
          onLesson={setOpen}
          onPractise={onTheme}
          onClose={close}
        />
      )}
    </Panel>
  );
}
