import { formatAction, highEnd, isDouble, otherEnd, type Pip, type Tile } from '@boneyard/engine';
import type { Train, TrainPlay } from '@boneyard/engine/train';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { TrainFront, Users } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { SeatFace, type ShownSeat } from '../SeatPlate.tsx';
import { TileFace } from '../TileFace.tsx';
import './Track.css';

export interface TrackProps {
  readonly train: Train;
  /** The engine's number. */
  readonly start: Pip;
  readonly title: string;
  /** The Mexican train has none. */
  readonly owner?: ShownSeat & { readonly seat: number; readonly score: number };
  /** Whether the player could lay a tile here. */
  readonly isOpen: boolean;
  /** Whether it ends in the double that must be covered first. */
  readonly isForced: boolean;
  readonly isLatest: boolean;
  readonly isHinted: boolean;
  readonly ghost?: { readonly play: TrainPlay; readonly label: string };
  readonly onPlay: (play: TrainPlay) => void;
  /** Whether it lies left of the hub, where there is one. */
  readonly isLeftward?: boolean;
  readonly style?: CSSProperties;
}

/** Each tile turned to meet the one before it. */
function joined(start: Pip, tiles: readonly Tile[]): { tile: Tile; isFlipped: boolean }[] {
  let open = start;
  return tiles.map((tile) => {
    const isFlipped = highEnd(tile) !== open;
    open = otherEnd(tile, open);
    return { tile, isFlipped };
  });
}

function Owner({
  owner,
  title,
  train,
}: Pick<TrackProps, 'owner' | 'title' | 'train'>): ReactElement {
  const { t } = useLingui();
  const score = owner?.score;
  return (
    <div className="track-owner" data-seat={owner?.seat}>
      {owner ? (
        <SeatFace {...owner} />
      ) : (
        <span className="seat-face everyone">
          <Users />
        </span>
      )}
      {train.isMarked && (
        <TrainFront className="marker" role="img" aria-label={t`Marked: anyone may play here`} />
      )}
      <p>
        <bdi translate={owner ? 'no' : undefined}>{owner?.name ?? title}</bdi> {owner?.level}{' '}
        {owner?.status}
      </p>
      <p className="backs">
        {owner ? (
          <>
            <b className={owner.tiles <= 2 ? 'few' : undefined}>
              {plural(owner.tiles, { one: '# tile', other: '# tiles' })}
            </b>{' '}
            · {t`${score} pts`}
          </>
        ) : (
          t`Open to all`
        )}
      </p>
    </div>
  );
}

/** One train: whose it is, its tiles, and the number that it shows. It stays scrolled to its end. */
export function Track(props: TrackProps): ReactElement {
  const { train, start, title, owner, isOpen, isForced, isLatest, isHinted, ghost, onPlay, style } =
    props;
  const { t } = useLingui();
  const tiles = joined(start, train.tiles);
  const pip = train.end;
  const states = {
    open: isOpen,
    forced: isForced,
    latest: isLatest,
    suggested: isHinted,
    leftward: props.isLeftward,
  };
  return (
    <div
      className={[
        'track',
        ...Object.keys(states).filter((name) => states[name as keyof typeof states]),
      ].join(' ')}
      data-train={train.name}
      role="group"
      aria-label={t`${title}, on ${pip}`}
      aria-current={owner?.isToMove}
      style={style}
    >
      <Owner owner={owner} title={title} train={train} />
      <div className="track-tiles" tabIndex={tiles.length > 2 ? 0 : undefined}>
        <div>
          {tiles.map(({ tile, isFlipped }) => (
            <span key={tile} className={isDouble(tile) ? 'double' : undefined} data-tile={tile}>
              <TileFace tile={tile} flipped={isFlipped} />
            </span>
          ))}
        </div>
      </div>
      {ghost ? (
        <button
          className="track-ghost"
          data-arm={train.name}
          data-play={formatAction(ghost.play)}
          aria-label={ghost.label}
          onClick={() => onPlay(ghost.play)}
        >
          <TileFace tile={ghost.play.tile} flipped={highEnd(ghost.play.tile) !== pip} />
        </button>
      ) : (
        <span className="track-stop">
          {isForced && <small>{t`Cover`}</small>}
          <b className="train-end" data-pip={pip} aria-hidden="true" />
        </span>
      )}
    </div>
  );
}
