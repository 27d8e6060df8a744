import { formatAction, type Tile } from '@boneyard/engine';
import { isFirstRound, parseTrainAction, trainOf, type TrainPlay } from '@boneyard/engine/train';
import { t } from '@lingui/core/macro';
import { ArrowLeft, ArrowRight, RotateCw } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useEventListener } from 'usehooks-ts';
import { followArrowKeys } from '../../../board/arrow-keys.ts';
import { Avatar } from '../../../board/Avatar.tsx';
import '../../../board/EndButtons.css';
import { flipped, linksOf, moved, rowOf, shifted, type Plan } from '../../../board/train/plan.ts';
import { TrainRack } from '../../../board/train/TrainRack.tsx';
import { ownerOf } from '../../../i18n/trains.ts';
import { MatchContext } from '../../../match/context.ts';
import { useSettings } from '../../../services/settings.ts';
import { ActionBar, DueButton } from '../ActionBar.tsx';
import { Moment } from '../Moment.tsx';
import type { GameParts } from '../parts.ts';
import { Prompt } from '../Prompt.tsx';
import { describeChoice, trainName } from './commentary.ts';
import type { TrainProps, TrainSituation } from './situation.ts';
import { usePlays } from './use-plays.ts';

function taskOf({ board }: TrainSituation, isLifted: boolean): string | undefined {
  if (isLifted) return t`Choose a train`;
  if (isFirstRound(board)) return t`Lay your train`;
  const pip = board.trains.find(({ name }) => name === board.openDoubles[0])?.end;
  return pip === undefined ? undefined : t`Cover the double ${pip}`;
}

/** Twins of the ghosts, within reach of the thumb. */
function TrainButtons({
  situation,
  plays,
}: TrainProps & { readonly plays: readonly TrainPlay[] }): ReactElement {
  const { send } = MatchContext.useActorRef();
  return (
    <div
      className="end-buttons"
      role="toolbar"
      aria-label={t`Choose a train`}
      onKeyDown={followArrowKeys}
    >
      {plays.map((play) => {
        const owner = ownerOf(situation, play.arm);
        return (
          <button
            key={play.arm}
            data-next=""
            data-play={formatAction(play)}
            aria-label={describeChoice(situation, play)}
            onClick={() => send({ type: 'lay', play })}
          >
            {owner !== undefined && <Avatar {...situation.faceOf(owner)} />}
            <span>
              {owner === undefined ? trainName(situation, play.arm) : situation.seatName(owner)}
            </span>
          </button>
        );
      })}
    </div>
  );
}

interface PlanProps {
  readonly plan: Plan;
  readonly onPlan: (plan: Plan) => void;
}

/** Moves and turns the tile that was tapped last, for those who cannot drag. */
function PlanButtons({ plan, onPlan, tile }: PlanProps & { readonly tile?: Tile }): ReactElement {
  const buttons = [
    [t`Move it earlier`, ArrowLeft, () => shifted(plan, tile!, -1)],
    [t`Turn it round`, RotateCw, () => flipped(plan, tile!)],
    [t`Move it later`, ArrowRight, () => shifted(plan, tile!, 1)],
  ] as const;
  return (
    <div className="due plan-buttons" data-repeats="">
      {buttons.map(([label, Icon, change]) => (
        <button
          key={label}
          className="quiet"
          aria-label={label}
          title={label}
          disabled={!tile}
          onClick={() => onPlan(change())}
        >
          <Icon />
        </button>
      ))}
    </div>
  );
}

interface Props extends TrainProps, PlanProps, Pick<GameParts, 'moment'> {
  readonly note?: ReactNode;
  readonly isPlanning: boolean;
  readonly onLaid: () => void;
}

/** The bar and the rack. While the player plans, a tap moves a tile between the rows and lays nothing. */
export function TrainControls({
  situation,
  plan,
  onPlan,
  isPlanning,
  onLaid,
  moment,
  note,
}: Props): ReactElement {
  const { send } = MatchContext.useActorRef();
  const lifted = MatchContext.useSelector(({ context }) => context.lifted);
  const { plays, ghosts, hint } = usePlays(situation);
  const { confirm } = useSettings();
  const [tapped, setTapped] = useState<Tile>();
  useEventListener('keydown', ({ key }) => key === 'Escape' && send({ type: 'putDown' }));

  const { board, near, seat, hand } = situation;
  const { end } = board.trains[near]!;
  const picked = isPlanning && tapped && hand.tiles.includes(tapped) ? tapped : undefined;
  const planned = linksOf(plan, end)
    .filter(({ isJoined }) => isJoined)
    .map(({ tile }): TrainPlay => ({ kind: 'play', tile, arm: trainOf(near) }));
  const canLayRow = plays.length > 0 && isFirstRound(board) && planned.length > 0;

  function tap(tile: Tile): void {
    const [play, another] = plays.filter((each) => each.tile === tile);
    setTapped(tile);
    if (isPlanning) onPlan(moved(plan, tile, rowOf(plan, tile) === 'train' ? 'spare' : 'train'));
    else if (!play || tile === lifted) send({ type: 'putDown' });
    else send(another || confirm ? { type: 'lift', tile } : { type: 'lay', play });
  }
  function layRow(): void {
    send({ type: 'layAll', plays: planned });
    onLaid();
  }
  const choices =
    ghosts.length > 0 ? (
      <TrainButtons situation={situation} plays={ghosts} />
    ) : (
      <div className="due train-due">
        {isPlanning && <PlanButtons plan={plan} onPlan={onPlan} tile={picked} />}
        {canLayRow && <button className="primary" onClick={layRow}>{t`Lay my train`}</button>}
        {!isPlanning && <DueButton />}
      </div>
    );
  return (
    <>
      <ActionBar
        situation={situation}
        note={note}
        choices={choices}
        moment={<Moment situation={situation} moment={moment} />}
      >
        <Prompt
          situation={situation}
          task={isPlanning ? t`Planning` : taskOf(situation, ghosts.length > 0)}
          describeHint={(action) => describeChoice(situation, parseTrainAction(action))}
        />
      </ActionBar>
      {seat !== undefined && (
        <TrainRack
          plan={plan}
          end={end}
          playable={plays.map(({ tile }) => tile)}
          lifted={picked ?? lifted}
          hinted={hint?.tile}
          isPlanning={isPlanning}
          onPlan={onPlan}
          onTap={tap}
          onDrop={(tile, arm) => send({ type: 'lay', play: parseTrainAction(`${tile} ${arm}`) })}
        />
      )}
    </>
  );
}
