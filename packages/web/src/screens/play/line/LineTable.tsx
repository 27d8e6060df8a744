import { useLingui } from '@lingui/react/macro';
import { ZoomIn } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import useMeasure from 'react-use-measure';
import { inRackOrder } from '../../../board/Rack.tsx';
import { useMotion } from '../../../board/use-motion.ts';
import { MatchContext } from '../../../match/context.ts';
import { dealKeyOf } from '../../../match/turn.ts';
import { useSettings } from '../../../services/settings.ts';
import { CoachAid, TrackerAid } from '../Aids.tsx';
import { Announcer } from '../Announcer.tsx';
import { HandSoFar } from '../HandSoFar.tsx';
import type { GameParts } from '../parts.ts';
import { PlayFrame, type TableProps } from '../PlayFrame.tsx';
import { Reveal } from '../Reveal.tsx';
import { Tool } from '../Toolbar.tsx';
import { useFrame } from '../use-frame.ts';
import { describeHand, describeTable } from './commentary.ts';
import { endingOf, momentOf } from './endings.ts';
import { Ledger } from './Ledger.tsx';
import { LineBar } from './LineBar.tsx';
import { OwnTiles } from './OwnTiles.tsx';
import { DrawOdds } from './Remarks.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { lineSituationOf } from './situation.ts';
import { TableTop } from './TableTop.tsx';

/** The table of a line game. */
export function LineTable(props: TableProps): ReactElement {
  const { t } = useLingui();
  const frame = useFrame();
  const projection = MatchContext.useSelector(({ context }) => context.projection);
  const situation = useMemo(() => lineSituationOf(projection), [projection]);
  const settled = useDeferredValue(situation);
  const { sorted, pace } = useSettings();
  const [isZoomed, setZoomed] = useState(false);
  const [rulerRef, ruler] = useMeasure();
  const tiles = inRackOrder(situation.hand.tiles, sorted);
  const deal = dealKeyOf(projection);
  useMotion(frame.root, { deal, steps: situation.steps, tiles }, pace !== 'instant');

  const { isOver, isLarge, onOpen } = frame;
  const parts: GameParts = {
    table: (
      <>
        <Scoreboard situation={situation} onOpen={onOpen} />
        <TableTop
          situation={situation}
          isZoomed={isZoomed && !isOver}
          isOver={isOver}
          extras={props.extras ?? {}}
          onSeat={situation.traits.hasHelp ? () => onOpen('holds') : undefined}
          ceiling={(isLarge && ruler.width) || undefined}
        />
      </>
    ),
    controls: (note) => (
      <>
        <LineBar situation={situation} note={note} />
        <OwnTiles key={deal} situation={situation} tiles={tiles} rulerRef={rulerRef} />
      </>
    ),
    coach: <CoachAid situation={settled} />,
    tracker: <TrackerAid situation={situation} />,
    tool: (
      <Tool
        icon={ZoomIn}
        label={t`Zoom`}
        aria-keyshortcuts="Z"
        aria-pressed={isZoomed}
        onClick={() => setZoomed(!isZoomed)}
      />
    ),
    announcer: (
      <Announcer situation={situation} describeHand={describeHand} describeTable={describeTable} />
    ),
    moment: momentOf(situation),
    ending: endingOf(situation),
    sums: (
      <>
        <Reveal situation={situation} />
        <Ledger situation={situation} />
        <DrawOdds situation={situation} />
      </>
    ),
    scoreSheet: <ScoreSheet situation={situation} />,
    history: <HandSoFar situation={settled} />,
  };
  return <PlayFrame {...props} situation={situation} frame={frame} parts={parts} />;
}
