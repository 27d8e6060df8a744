import { highEnd, isPlay } from '@boneyard/engine';
import { trainsOpenTo } from '@boneyard/engine/train';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Boneyard } from '../../../board/Boneyard.tsx';
import { MiniTile } from '../../../board/TileFace.tsx';
import type { TrackProps } from '../../../board/train/Track.tsx';
import { Yard } from '../../../board/train/Yard.tsx';
import { ownerOf } from '../../../i18n/trains.ts';
import { MatchContext } from '../../../match/context.ts';
import type { PlayExtras } from '../extras.ts';
import { shownSeats } from '../shown-seats.ts';
import { describeChoice, trainName } from './commentary.ts';
import type { TrainProps } from './situation.ts';
import { usePlays } from './use-plays.ts';

interface Props extends TrainProps {
  readonly extras?: PlayExtras;
  readonly onScores: () => void;
}

/** The hand's engine, the boneyard and the trains. */
export function TrainTop({ situation, extras, onScores }: Props): ReactElement {
  const { t } = useLingui();
  const { send } = MatchContext.useActorRef();
  const mustDraw = MatchContext.useSelector((state) => state.can({ type: 'draw' }));
  const { ghosts, hint } = usePlays(situation);
  const { board, hand, near, steps, target } = situation;
  const seats = shownSeats(situation);
  const open = hand.outcome ? [] : trainsOpenTo(board, near);
  const latest = steps.map(({ action }) => action).findLast(isPlay);
  const others = seats.slice(1).map((_, turns) => (near + 1 + turns) % seats.length);
  const tracks = [...others, seats.length, near].map((index): TrackProps => {
    const train = board.trains[index]!;
    const seat = ownerOf(situation, train.name);
    const play = ghosts.find(({ arm }) => arm === train.name);
    return {
      train,
      start: highEnd(board.engine),
      title: trainName(situation, train.name),
      owner:
        seat === undefined
          ? undefined
          : {
              ...seats[seat]!,
              seat,
              score: hand.scores[seat]!,
              status: extras?.seatStatus?.(seat),
            },
      isOpen: open.includes(train),
      isForced: !hand.outcome && board.openDoubles[0] === train.name,
      isLatest: latest?.arm === train.name,
      isHinted: hint?.arm === train.name,
      ghost: play && { play, label: describeChoice(situation, play) },
      onPlay: (chosen) => send({ type: 'lay', play: chosen }),
    };
  });
  const { number } = hand;
  return (
    <>
      <div className="train-head">
        <button onClick={onScores}>
          <span className="unseen">{t`Score sheet`}</span>
          <MiniTile tile={board.engine} />
          <b>{t`Hand ${number} of ${target}`}</b>
        </button>
        <Boneyard
          size={hand.boneyardSize}
          onDraw={mustDraw ? () => send({ type: 'draw' }) : undefined}
        />
      </div>
      <Yard engine={board.engine} tracks={tracks} />
    </>
  );
}
