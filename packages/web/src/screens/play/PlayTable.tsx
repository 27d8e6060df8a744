import { allowsHelp } from '@boneyard/dealer';
import { useLingui } from '@lingui/react';
import { useMemo, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { inRackOrder } from '../../board/Rack.tsx';
import { useMotion } from '../../board/use-motion.ts';
import { tableName } from '../../i18n/tables.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { MatchContext, stateName } from '../../match/context.ts';
import { dealKeyOf } from '../../match/turn.ts';
import { useSettings } from '../../services/settings.ts';
import { Announcer } from './Announcer.tsx';
import { Curtain } from './Curtain.tsx';
import { Desk } from './Desk.tsx';
import type { PlayExtras } from './extras.ts';
import { OwnTiles } from './OwnTiles.tsx';
import { PlayPanels, type PanelName } from './PlayPanels.tsx';
import './PlayTable.css';
import { Result } from './Result.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { situationOf } from './situation.ts';
import { TableTop } from './TableTop.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useFailureNotices } from './use-failure-notices.ts';
import { useNextFocus } from './use-next-focus.ts';
import { useSounds } from './use-sounds.ts';

export interface PlayTableProps {
  readonly onLeave: () => void;
  readonly onStart: (request: MatchRequest) => void;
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
  const state = MatchContext.useSelector(stateName);
  const projection = MatchContext.useSelector(({ context }) => context.projection);
  const situation = useMemo(() => situationOf(projection), [projection]);
  const { sorted, pace } = useSettings();
  const [panel, setPanel] = useState<PanelName>();
  const [isZoomed, setZoomed] = useState(false);

  const root = useRef<HTMLElement>(null);
  const tiles = inRackOrder(situation.hand.tiles, sorted);
  const deal = dealKeyOf(projection);
  useMotion(root, { deal, steps: situation.steps, tiles }, pace !== 'instant');
  useSounds(situation);
  useNextFocus();
  useFailureNotices();

  const isOver = state === 'handOver' || state === 'ready' || state === 'matchOver';
  const exits = { onLeave, onStart, extras };
  return (
    <main
      className={isOver ? 'play over' : 'play'}
      data-state={state}
      ref={root}
      onClickCapture={ignoreDoubleTap}
    >
      <h1 className="unseen">{tableName(situation.game)}</h1>
      <Scoreboard situation={situation} onOpen={setPanel} />
      <TableTop
        situation={situation}
        isZoomed={isZoomed && !isOver}
        isOver={isOver}
        extras={extras}
      />
      <div className="dock">
        {extras.banner}
        {isOver && <Result situation={situation} onOpen={setPanel} {...exits} />}
        {state === 'curtain' && <Curtain situation={situation} />}
        {!isOver && state !== 'curtain' && (
          <>
            <Desk situation={situation} />
            <OwnTiles key={deal} situation={situation} tiles={tiles} />
          </>
        )}
        <Announcer situation={situation} />
        <Toolbar
          hasHelp={allowsHelp(situation.mode)}
          isOver={isOver}
          isZoomed={isZoomed}
          onZoom={setZoomed}
          onOpen={setPanel}
          talk={extras.talk}
        />
      </div>
      {panel && <PlayPanels name={panel} situation={situation} onOpen={setPanel} {...exits} />}
    </main>
  );
}
