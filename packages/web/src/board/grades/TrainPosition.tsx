import { highEnd, isPlay } from '@boneyard/engine';
import {
  parseTrainAction,
  replayTrains,
  trainTableOf,
  type TrainView,
} from '@boneyard/engine/train';
import { useLingui } from '@lingui/react/macro';
import type { CSSProperties, ReactElement } from 'react';
import { faceOf, seatName } from '../../i18n/names.ts';
import { MiniTile } from '../TileFace.tsx';
import { Track, type TrackProps } from '../train/Track.tsx';
import './Position.css';
import type { Company } from '../../i18n/names.ts';
import './TrainPosition.css';

interface Props extends Company {
  readonly view: TrainView;
  /** The action to draw on the trains. */
  readonly shown: string;
  readonly caption: string;
}

/** A past moment of Mexican Train, with all that the seat to move knew. */
export function TrainPosition({ view, players, viewer, shown, caption }: Props): ReactElement {
  const { t } = useLingui();
  const table = trainTableOf(view);
  const { board } = replayTrains(table, { ...view, turn: view.seat });
  const { trains, sizes, boneyardSize } = board;
  const play = [parseTrainAction(shown)].find(isPlay);
  const nameOf = (seat: number): string => seatName(players, seat, viewer);
  const ownerAt = (seat: number): TrackProps['owner'] => ({
    seat,
    name: nameOf(seat),
    face: faceOf(players, seat),
    tiles: sizes[seat]!,
    score: view.scores[seat]!,
    turns: [],
    isPartner: false,
    isOpener: false,
    isToMove: seat === view.seat,
  });
  return (
    <div className="position">
      <div className="train-picture" style={{ '--tracks': trains.length } as CSSProperties} inert>
        {trains.map((train, seat) => (
          <Track
            key={train.name}
            train={train}
            start={highEnd(board.engine)}
            title={
              seat < table.seats
                ? nameOf(seat)
                : t({ message: 'Mexican', context: 'the shared train' })
            }
            owner={seat < table.seats ? ownerAt(seat) : undefined}
            isOpen={view.legal.some((action) => action.endsWith(train.name))}
            isForced={board.openDoubles[0] === train.name}
            isLatest={false}
            isHinted={play?.arm === train.name}
            ghost={play?.arm === train.name ? { play, label: caption } : undefined}
            onPlay={() => {}}
          />
        ))}
      </div>
      <ul className="aside">
        <li className="caption">{caption}</li>
        <li>{t`Boneyard ${boneyardSize}`}</li>
      </ul>
      <dl>
        <div>
          <dt>{nameOf(view.seat)}</dt>
          <dd>
            {view.tiles.map((tile) => (
              <MiniTile key={tile} tile={tile} upright />
            ))}
          </dd>
        </div>
      </dl>
    </div>
  );
}
