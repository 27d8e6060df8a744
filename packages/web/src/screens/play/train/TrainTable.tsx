import { costOf } from '@boneyard/engine/train';
import { useLingui } from '@lingui/react/macro';
import { Route } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { inRackOrder } from '../../../board/Rack.tsx';
import { planFor } from '../../../board/train/plan.ts';
import { MatchContext } from '../../../match/context.ts';
import { dealKeyOf } from '../../../match/turn.ts';
import { useSettings } from '../../../services/settings.ts';
import { lazyNamed } from '../../../ui/lazy-named.ts';
import { LazyPart } from '../../../ui/LazyPart.tsx';
import { Announcer } from '../Announcer.tsx';
import type { GameParts } from '../parts.ts';
import { PlayFrame, type TableProps } from '../PlayFrame.tsx';
import { Reveal } from '../Reveal.tsx';
import { Tool } from '../Toolbar.tsx';
import { useFrame } from '../use-frame.ts';
import { describeHand, describeTable } from './commentary.ts';
import { trainSituationOf } from './situation.ts';
import { TrainControls } from './TrainControls.tsx';
import { TrainHistory, TrainSheet } from './TrainSheet.tsx';
import './TrainTable.css';
import { TrainTop } from './TrainTop.tsx';
import { useHintedTrain } from './use-hinted-train.ts';
import { usePlan } from './use-plan.ts';

const TrainCoach = lazyNamed('TrainCoach', () => import('./TrainCoach.tsx'));

/** The table of Mexican Train. */
export function TrainTable(props: TableProps): ReactElement {
  const { t } = useLingui();
  const frame = useFrame();
  const projection = MatchContext.useSelector(({ context }) => context.projection);
  const situation = useMemo(() => trainSituationOf(projection), [projection]);
  const settled = useDeferredValue(situation);
  const { sorted } = useSettings();
  const { game, hand, seat, result } = situation;

  const holder = `${dealKeyOf(projection)} ${seat}`;
  const [planned, onPlan] = usePlan(dealKeyOf(projection), seat);
  const [planner, setPlanner] = useState<string>();
  const held = planFor(planned, hand.tiles);
  const plan = { ...held, spare: inRackOrder(held.spare, sorted) };
  const isPlanning = planner === holder;
  useHintedTrain(situation, plan, onPlan);

  const moment = hand.outcome && (hand.outcome.kind === 'domino' ? 'domino' : 'lock');
  const parts: GameParts = {
    table: (
      <TrainTop
        situation={situation}
        extras={props.extras}
        onScores={() => frame.onOpen('scores')}
      />
    ),
    controls: (note) => (
      <TrainControls
        {...{ situation, plan, onPlan, isPlanning, moment, note }}
        onLaid={() => setPlanner(undefined)}
      />
    ),
    coach: (
      <LazyPart>
        <TrainCoach situation={settled} />
      </LazyPart>
    ),
    tool: seat !== undefined && (
      <Tool
        icon={Route}
        label={t`Plan`}
        aria-keyshortcuts="T"
        aria-pressed={isPlanning}
        onClick={() => setPlanner(isPlanning ? undefined : holder)}
      />
    ),
    announcer: (
      <Announcer situation={situation} describeHand={describeHand} describeTable={describeTable} />
    ),
    moment,
    ending: {
      why: result ? t`The lowest total wins.` : t`Everyone adds the pips that they still hold.`,
    },
    sums: (
      <>
        <Reveal situation={situation} costOf={(tiles) => costOf(game, tiles)} />
        <TrainSheet situation={situation} />
      </>
    ),
    scoreSheet: <TrainSheet situation={situation} />,
    history: <TrainHistory situation={settled} />,
  };
  return <PlayFrame {...props} situation={situation} frame={frame} parts={parts} />;
}
