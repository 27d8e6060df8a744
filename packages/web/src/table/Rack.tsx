import type { Tile } from '@boneyard/engine';
import { useDrag } from '@use-gesture/react';
import {
  memo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { useSend } from '../machine/context.ts';
import { SLIP } from '../ui/finger.ts';
import type { Point } from './layout/spot.ts';
import { TileFace } from './TileFace.tsx';

interface TileProps {
  readonly tile: Tile;
  readonly place: number;
  readonly playable: boolean;
  readonly lifted: boolean;
  readonly hinted: boolean;
  /** `at` is where on the screen the tile was let go. */
  readonly onDrop: (at: Point) => void;
}

const DEAL_GAP_MS = 40;

const RackTile = memo(function RackTile({
  tile,
  place,
  playable,
  lifted,
  hinted,
  onDrop,
}: TileProps): ReactElement {
  const send = useSend();
  const [carried, setCarried] = useState<readonly number[]>();
  const drag = useDrag(
    ({ first, last, tap, movement, xy: [x, y], event }) => {
      if (tap) return;
      if (first) send({ type: 'lift', tile });
      setCarried(last ? undefined : movement);
      if (last && event.type !== 'pointercancel') onDrop({ x, y });
    },
    { enabled: playable, filterTaps: true, tapsThreshold: SLIP, pointer: { keys: false } },
  );
  const pressedInRack = useRef(false);
  const { onClickCapture, ...pointer } = drag();
  return (
    <button
      {...pointer}
      // The gesture swallows the click that ends a drag, but a key's click is never one.
      onClickCapture={(event) => event.detail > 0 && onClickCapture?.(event)}
      className={hinted ? 'hinted' : undefined}
      data-tile={tile}
      aria-label={tile}
      aria-disabled={!playable}
      aria-pressed={lifted}
      style={{
        animationDelay: `${place * DEAL_GAP_MS}ms`,
        ...(carried && { translate: `${carried[0]}px ${carried[1]}px`, zIndex: 5 }),
      }}
      onPointerDownCapture={() => {
        pressedInRack.current = !lifted;
        send({ type: 'press', tile });
      }}
      onClick={({ detail }) => {
        // The press that lifted a tile must not put it down again as it ends.
        if (!(lifted && pressedInRack.current && detail > 0)) send({ type: 'tap', tile });
        pressedInRack.current = false;
      }}
    >
      <TileFace tile={tile} upright />
    </button>
  );
});

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
}

interface Props extends Pick<TileProps, 'onDrop'> {
  readonly tiles: readonly Tile[];
  readonly playable: readonly Tile[];
  readonly sorted: boolean;
  readonly dealing: boolean;
  readonly lifted?: Tile;
  readonly hinted?: Tile;
}

const ONE_ROW = 10;

export function inRackOrder(tiles: readonly Tile[], sorted: boolean): readonly Tile[] {
  return sorted ? tiles.toSorted().toReversed() : tiles;
}

export function Rack({
  tiles,
  playable,
  sorted,
  dealing,
  lifted,
  hinted,
  onDrop,
}: Props): ReactElement {
  const columns =
    tiles.length > ONE_ROW
      ? Math.max(Math.ceil(tiles.length / 2), ONE_ROW)
      : Math.max(tiles.length, 7);
  return (
    <div
      className={playable.length > 0 ? 'rack choosing' : dealing ? 'rack dealing' : 'rack'}
      data-hand=""
      role="toolbar"
      aria-label="Your tiles"
      style={{ '--columns': columns } as CSSProperties}
      onKeyDown={moveFocus}
    >
      {inRackOrder(tiles, sorted).map((tile, place) => (
        <RackTile
          key={tile}
          tile={tile}
          place={place}
          playable={playable.includes(tile)}
          lifted={tile === lifted}
          hinted={tile === hinted}
          onDrop={onDrop}
        />
      ))}
    </div>
  );
}
