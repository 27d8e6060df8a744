import { highEnd, lowEnd, type Play, type Tile } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useDrag } from '@use-gesture/react';
import { memo, useState, type CSSProperties, type ReactElement, type Ref } from 'react';
import { useEventCallback } from 'usehooks-ts';
import { followArrowKeys } from './arrow-keys.ts';
import { playAt } from './drop.ts';
import './Rack.css';
import { TileFace } from './TileFace.tsx';

/** A thumb that slips fewer pixels than this is tapping. */
const SLIP = 10;

interface Callbacks {
  readonly onTap: (tile: Tile) => void;
  /** A drag has begun, so the tile's ghosts are wanted. */
  readonly onLift: (tile: Tile) => void;
  /** A drag has ended: on a play, or on nothing. */
  readonly onDrop: (play: Play | undefined) => void;
}

interface TileProps extends Callbacks {
  readonly tile: Tile;
  readonly place: number;
  readonly isPlayable: boolean;
  readonly isLifted: boolean;
  readonly isHinted: boolean;
}

const RackTile = memo(function RackTile(props: TileProps): ReactElement {
  const { tile, place, isPlayable, isLifted, isHinted, onTap, onLift, onDrop } = props;
  const [carried, setCarried] = useState<readonly number[]>();
  const drag = useDrag(
    ({ first, last, tap, movement, xy: [x, y], event }) => {
      if (tap) return;
      if (first) onLift(tile);
      setCarried(last ? undefined : movement);
      if (last) onDrop(event.type === 'pointercancel' ? undefined : playAt({ x, y }));
    },
    { enabled: isPlayable, filterTaps: true, tapsThreshold: SLIP, pointer: { keys: false } },
  );
  const { onClickCapture, ...pointer } = drag();
  return (
    <button
      {...pointer}
      // The gesture swallows the click that ends a drag, but a key's click is never one.
      onClickCapture={(event) => event.detail > 0 && onClickCapture?.(event)}
      onClick={() => onTap(tile)}
      className={isHinted ? 'hinted' : undefined}
      data-tile={tile}
      aria-label={tile}
      aria-disabled={!isPlayable}
      aria-pressed={isLifted}
      style={
        {
          '--place': place,
          ...(carried && isPlayable && { translate: `${carried[0]}px ${carried[1]}px`, zIndex: 5 }),
        } as CSSProperties
      }
    >
      <TileFace tile={tile} upright />
    </button>
  );
});

export function inRackOrder(tiles: readonly Tile[], sorted: boolean): readonly Tile[] {
  return sorted
    ? tiles.toSorted((a, b) => highEnd(b) - highEnd(a) || lowEnd(b) - lowEnd(a))
    : tiles;
}

/** The most tiles in one row. */
const ROW = 11;

interface Props extends Callbacks {
  /** In the order shown. */
  readonly tiles: readonly Tile[];
  readonly playable: readonly Tile[];
  readonly lifted?: Tile;
  readonly hinted?: Tile;
  readonly dealing?: boolean;
  /** Given an element as wide as a tile. */
  readonly rulerRef?: Ref<HTMLElement>;
}

export function Rack(props: Props): ReactElement {
  const { tiles, playable, lifted, hinted, dealing, rulerRef } = props;
  const { t } = useLingui();
  // Stable, so that a tap renders only the tiles that it changes.
  const onTap = useEventCallback(props.onTap);
  const onLift = useEventCallback(props.onLift);
  const onDrop = useEventCallback(props.onDrop);
  // Past two rows the tiles narrow again, or the rack would leave no felt.
  const columns = Math.max(Math.min(tiles.length, ROW), Math.ceil(tiles.length / 2), 1);
  return (
    <div
      className={playable.length > 0 ? 'rack choosing' : dealing ? 'rack dealing' : 'rack'}
      data-hand=""
      role="toolbar"
      aria-label={t`Your tiles`}
      style={
        {
          '--columns': columns,
        } as CSSProperties
      }
      onKeyDown={followArrowKeys}
    >
      <span className="ruler" ref={rulerRef} />
      {tiles.map((tile, place) => (
        <RackTile
          key={tile}
          tile={tile}
          place={place}
          isPlayable={playable.includes(tile)}
          isLifted={tile === lifted}
          isHinted={tile === hinted}
          onTap={onTap}
          onLift={onLift}
          onDrop={onDrop}
        />
      ))}
    </div>
  );
}
