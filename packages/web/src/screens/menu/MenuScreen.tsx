import { traitsOf } from '@boneyard/dealer';
import { POSITION_MARK, TRAIN_ID, type MatchRecord } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  BookOpen,
  CalendarCheck,
  CalendarDays,
  ChartLine,
  GraduationCap,
  Microscope,
  NotebookPen,
  Puzzle,
  Settings,
  ShieldCheck,
  Users,
} from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { PUZZLES_MARK } from '../../features/review/puzzles/link.ts';
import { Streak } from '../../features/statistics/Streak.tsx';
import { TableChoice } from '../../features/tables/TableChoice.tsx';
import type { MatchRequest } from '../../match/connections/local.ts';
import { getSettings, useSettings } from '../../services/settings.ts';
import { hostSetting, useHasRooms } from '../../services/rooms/index.ts';
import {
  useIsDailyDone,
  useNextMatch,
  useWaitingMatches,
  type Result,
} from '../../services/storage/index.ts';

import { Deferred } from '../../ui/Deferred.tsx';
import { lazyNamed } from '../../ui/lazy-named.ts';
import { Company } from './Company.tsx';
import { LevelChoice } from './LevelChoice.tsx';
import { MenuPanel, type PanelName } from './MenuPanel.tsx';
import { WaitingMatches } from './WaitingMatches.tsx';
import './MenuScreen.css';

interface Props {
  readonly onStart: (request: MatchRequest) => void;
  readonly onResume: (id: string) => void;
  readonly onGiveUp: (id: string) => void;
  readonly onOpen: (record: MatchRecord, result?: Result) => void;
  readonly onLink: (fragment: string) => void;
  readonly onPad: (id: string) => void;
  readonly onDevice: () => void;
}

const FriendsPanel = lazyNamed(
  'FriendsPanel',
  () => import('../../features/rooms/FriendsPanel.tsx'),
);
const OpenRooms = lazyNamed('OpenRooms', () => import('../../features/rooms/OpenRooms.tsx'));

function chosenMatch(): MatchRequest {
  const { table, house, target, level } = getSettings();
  return { mode: { kind: 'solo' }, table, house, target, level };
}

export function MenuScreen(props: Props): ReactElement {
  const { onStart, onResume, onGiveUp, onOpen, onLink, onPad, onDevice } = props;
  const { t } = useLingui();
  const [panel, setPanel] = useState<PanelName | 'friends'>();
  const { seal } = useNextMatch();
  const club = hostSetting('club');
  const hasRooms = useHasRooms();
  const waiting = useWaitingMatches();
  const isDailyDone = useIsDailyDone();
  const mustFinish = waiting.some(({ mode }) => traitsOf(mode).hasStreak);
  const close = (): void => setPanel(undefined);
  const lineTools = [
    [PUZZLES_MARK, Puzzle, t`Puzzles`],
    [POSITION_MARK, Microscope, t`Study`],
  ] as const;
  const tools = [
    ['daily', isDailyDone ? CalendarCheck : CalendarDays, t`Daily deal`],
    ...(useSettings().table === TRAIN_ID ? [] : lineTools),
    ['pad', NotebookPen, t`Keep score`],
    ['help', BookOpen, t`Rules and tips`],
    ['statistics', ChartLine, t`Statistics`],
    ['settings', Settings, t`Settings`],
  ] as const;
  return (
    <main className="menu" data-state="menu">
      <header className="menu-hero">
        <div>
          <Company />
          <div className="menu-name">
            <h1 translate="no">Boneyard</h1>
            {club && (
              <p dir="auto" translate="no">
                <b>{club}</b>
              </p>
            )}
            <p>
              <Streak>{t`Dominoes you can check.`}</Streak>
            </p>
          </div>
          <div className="menu-offers">
            <button onClick={() => setPanel('lessons')}>
              <GraduationCap /> <Trans>Learn in 60 seconds</Trans>
            </button>
            <button data-seal={seal} onClick={() => setPanel('fair')}>
              <ShieldCheck /> <Trans>Fair shuffle</Trans>
            </button>
          </div>
        </div>
      </header>
      <div className="menu-sheet">
        {waiting.length > 0 && (
          <WaitingMatches matches={waiting} onResume={onResume} onGiveUp={onGiveUp} />
        )}
        <ErrorBoundary fallback={null}>
          <Suspense>{hasRooms && <OpenRooms onOpen={onLink} />}</Suspense>
        </ErrorBoundary>
        <TableChoice />
        <LevelChoice />
        <div className="menu-start">
          <button
            className={mustFinish ? 'quiet large' : 'primary large'}
            onClick={() => onStart(chosenMatch())}
          >
            <Trans>Play</Trans>
          </button>
          <button className="quiet" onClick={() => setPanel('friends')}>
            <Users /> <Trans>Play with friends</Trans>
          </button>
        </div>
      </div>
      <nav className="tools menu-tools" aria-label={t`More`}>
        {tools.map(([name, Icon, label]) => (
          <button
            key={name}
            onClick={() =>
              name === PUZZLES_MARK || name === POSITION_MARK ? onLink(name) : setPanel(name)
            }
          >
            <Icon />
            {label}
          </button>
        ))}
      </nav>
      <Deferred onClose={close}>
        {panel === 'friends' && (
          <FriendsPanel onRoom={onLink} onDevice={onDevice} onClose={close} />
        )}
        {panel && panel !== 'friends' && (
          <MenuPanel name={panel} onStart={onStart} onOpen={onOpen} onPad={onPad} onClose={close} />
        )}
      </Deferred>
    </main>
  );
}
