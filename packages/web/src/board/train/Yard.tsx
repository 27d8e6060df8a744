import type { Tile } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { CSSProperties, ReactElement } from 'react';
import { MiniTile } from '../TileFace.tsx';
import { Track, type TrackProps } from './Track.tsx';
import './Yard.css';

/** More than this many tracks may not all be in view on a phone. */
const IN_VIEW = 7;

interface Props {
  readonly engine: Tile;
  /** In the order of play, ending with the player's own. */
  readonly tracks: readonly TrackProps[];
}

/** The trains: one under the other on a phone, and round their hub on a large screen. */
export function Yard({ engine, tracks }: Props): ReactElement {
  const { t } = useLingui();
  const rows = Math.ceil(tracks.length / 2);
  // Clockwise round the hub: up its left side, and down its right.
  const places = tracks.map((_, index) =>
    index < tracks.length - rows
      ? { column: 1, row: tracks.length - rows - index }
      : { column: 3, row: index - (tracks.length - rows) + 1 },
  );
  return (
    <div className="yard" data-line="" tabIndex={0} role="group" aria-label={t`The trains`}>
      <div style={{ '--tracks': tracks.length, '--rows': rows } as CSSProperties}>
        <div className="hub">
          <svg viewBox={`0 0 2 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
            <path
              d={places
                .map(({ column, row }) => `M1 ${rows / 2}L${column - 1} ${row - 0.5}`)
                .join('')}
            />
          </svg>
          <span>
            <MiniTile tile={engine} upright />
          </span>
        </div>
        {tracks.map((track, index) => {
          const { column, row } = places[index]!;
          const order = tracks.length > IN_VIEW && (track.isOpen || track.isForced) ? -1 : 0;
          return (
            <Track
              key={track.train.name}
              {...track}
              isLeftward={column === 1}
              style={{ '--column': column, '--row': row, order } as CSSProperties}
            />
          );
        })}
      </div>
    </div>
  );
}
