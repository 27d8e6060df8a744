import { useLingui } from '@lingui/react';
import { useMemo, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import useMeasure from 'react-use-measure';
import { inRackOrder } from '../../board/Rack.tsx';
import { useMotion } from '../../board/use-motion.ts';
import { tableName } from '../../i18n/tables.ts';
import { MatchContext, stateName } from '../../match/context.ts';
import { dealKeyOf } from '../../match/turn.ts';
import { useSettings } from '../../services/settings.ts';
import { useLargeScreen } from '../../ui/use-large-screen.ts';
import { useShortcuts } from '../../ui/use-shortcuts.ts';
import { useWakeLock } from '../../ui/use-wake-lock.ts';
import { CoachAid, LessonAid, TrackerAid } from './Aids.tsx';
import { Announcer } from './Announcer.tsx';
import { Curtain } from './Curtain.tsx';
import { ActionBar } from './ActionBar.tsx';
import type { ExitProps, PanelName } from './exits.ts';
import type { PlayExtras } from './extras.ts';
import { momentOf } from './Moment.tsx';
import { OwnTiles } from './OwnTiles.tsx';
import { PlayPanels } from './PlayPanels.tsx';
import './PlayTable.css';
import { Result } from './Result.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { SidePanel } from './SidePanel.tsx';
import { situationOf } from './situation.ts';
import { TableTop } from './TableTop.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useFailureNotices } from './use-failure-notices.ts';
import { useNextFocus } from './use-next-focus.ts';
import { useSounds } from './use-sounds.ts';

export interface PlayTableProps extends ExitProps {
  readonly extras?: PlayExtras;
}

/** The second tap of a double tap would land on whatever has just taken the first one's place. */
function ignoreDoubleTap(event: MouseEvent): void {
  const mayRepeat = (event.target as Element).closest('[data-repeats], dialog');
  if (event.detail > 1 && !mayRepeat) event.stopPropagation();
}

export function PlayTable({ onLeave, onStart, extras = {} }: PlayTableProps): ReactElement {
  // Names are worded outside components, so a new language must render everything again.
  useLingui();
  const { send } = MatchContext.useActorRef();
  const state = MatchContext.useSelector(stateName);
  const projection = MatchContext.useSelector(({ context }) => context.projection);
  const situation = useMemo(() => situationOf(projection), [projection]);
  const { sorted, pace, coach, tracker } = useSettings();
  const [panel, setPanel] = useState<PanelName>();
  const [isZoomed, setZoomed] = useState(false);
  const isLarge = useLargeScreen();
  const [rulerRef, ruler] = useMeasure();

  const root = useRef<HTMLElement>(null);
  const tiles = inRackOrder(situation.hand.tiles, sorted);
  const deal = dealKeyOf(projection);
  useMotion(root, { deal, steps: situation.steps, tiles }, pace !== 'instant');
  useSounds(situation);
  useNextFocus();
  useFailureNotices();
  useShortcuts();
  useWakeLock(state !== 'matchOver');

  const isOver = state === 'handOver' || state === 'ready' || state === 'matchOver';
  const { hasHelp = false, isPractice, sharesDevice } = situation.traits;
  const hasAids = hasHelp && !isLarge;
  const note = hasAids && coach && <CoachAid situation={situation} />;
  const exits = { onLeave, onStart, extras };
  return (
    <main
      className={isOver ? 'play over' : 'play'}
      data-state={state}
      data-moment={isOver ? undefined : momentOf(situation)}
      ref={root}
      // A tap never waits for the call that ends a hand.
      onClick={() => situation.hand.outcome && send({ type: 'showResult' })}
      onClickCapture={ignoreDoubleTap}
    >
      <h1 className="unseen">{tableName(situation.game)}</h1>
      <Scoreboard situation={situation} onOpen={setPanel} />
      <TableTop
        situation={situation}
        isZoomed={isZoomed && !isOver}
        isOver={isOver}
        extras={extras}
        ceiling={(isLarge && ruler.width) || undefined}
      />
      <div className="dock">
        {extras.banner}
        {isPractice && <LessonAid situation={situation} {...exits} />}
        {isOver && <Result situation={situation} note={note} onOpen={setPanel} {...exits} />}
        {state === 'curtain' && <Curtain situation={situation} />}
        {!isOver && state !== 'curtain' && (
          <>
            {hasAids && tracker && <TrackerAid situation={situation} />}
            <ActionBar situation={situation} note={note} />
            <OwnTiles key={deal} situation={situation} tiles={tiles} rulerRef={rulerRef} />
          </>
        )}
        <Announcer situation={situation} />
        <Toolbar
          hasHelp={hasHelp}
          hasRack={situation.seat !== undefined || Boolean(sharesDevice)}
          isOver={isOver}
          isZoomed={isZoomed}
          onZoom={setZoomed}
          onOpen={setPanel}
          talk={extras.talk}
        />
      </div>
      {isLarge && <SidePanel situation={situation} />}
      {panel && <PlayPanels name={panel} situation={situation} onOpen={setPanel} {...exits} />}
    </main>
  );
}
