import type { Pip, Tile } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useDrag } from '@use-gesture/react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { followArrowKeys } from '../arrow-keys.ts';
import type { Point } from '../layout/box.ts';
import '../Rack.css';
import { TileFace } from '../TileFace.tsx';
import { flipped, linksOf, moved, shifted, type Plan, type Row } from './plan.ts';
import './TrainRack.css';

/** A thumb that slips fewer pixels than this is tapping. */
const SLIP = 10;

interface Props {
  readonly plan: Plan;
  /** What the player's own train shows. */
  readonly end: Pip;
  readonly playable: readonly Tile[];
  /** The tile that is lifted, or picked to be moved. */
  readonly lifted?: Tile;
  readonly hinted?: Tile;
  readonly isPlanning: boolean;
  readonly onPlan: (plan: Plan) => void;
  readonly onTap: (tile: Tile) => void;
  /** A tile was dragged onto a train. */
  readonly onDrop: (tile: Tile, train: string) => void;
}

/** Where in the rack a tile is let go: its row, and how many of the row's other tiles come before it. */
function placeAt(
  under: readonly Element[],
  { x, y }: Point,
  tile: Tile,
): [Row, number] | undefined {
  const row = under.find((each) => each.matches('[data-row]')) as HTMLElement | undefined;
  if (!row) return undefined;
  const before = [...row.querySelectorAll(`[data-tile]:not([data-tile="${tile}"])`)]
    .map((each) => each.getBoundingClientRect())
    .filter(({ left, right, top, bottom }) => y > bottom || (y >= top && x > (left + right) / 2));
  return [row.dataset.row as Row, before.length];
}

/** Shift with an arrow moves a tile along its row or to the other, and R turns it round. */
function planAfterKey(
  plan: Plan,
  tile: Tile,
  { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent,
): Plan | undefined {
  if (key.toLowerCase() === 'r' && !ctrlKey && !metaKey) return flipped(plan, tile);
  if (!shiftKey) return undefined;
  if (key === 'ArrowUp' || key === 'ArrowDown')
    return moved(plan, tile, key === 'ArrowUp' ? 'train' : 'spare');
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  return step ? shifted(plan, tile, step) : undefined;
}

interface TileProps extends Props {
  readonly tile: Tile;
  readonly isFlipped: boolean;
  readonly isLoose?: boolean;
}

function RackTile({ tile, isFlipped, isLoose, ...rack }: TileProps): ReactElement {
  const { plan, playable, lifted, hinted, isPlanning, onPlan, onTap, onDrop } = rack;
  const [carried, setCarried] = useState<readonly number[]>();
  const drag = useDrag(
    ({ last, tap, movement, xy: [x, y], event }) => {
      if (tap) return;
      setCarried(last ? undefined : movement);
      if (!last || event.type === 'pointercancel') return;
      const under = document.elementsFromPoint(x, y);
      const place = placeAt(under, { x, y }, tile);
      const train = under.find((each) => each.matches('[data-train]'))?.getAttribute('data-train');
      if (place) onPlan(moved(plan, tile, ...place));
      else if (train) onDrop(tile, train);
    },
    { filterTaps: true, tapsThreshold: SLIP, pointer: { keys: false } },
  );
  function press(event: KeyboardEvent): void {
    const next = planAfterKey(plan, tile, event);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    onPlan(next);
    // In another row the tile is another element.
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(`[data-hand] [data-tile="${tile}"]`)?.focus(),
    );
  }
  const { onClickCapture, ...pointer } = drag();
  return (
    <button
      {...pointer}
      // The gesture swallows the click that ends a drag, but a key's click is never one.
      onClickCapture={(event) => event.detail > 0 && onClickCapture?.(event)}
      onClick={() => onTap(tile)}
      onKeyDown={press}
      className={[tile === hinted && 'hinted', isLoose && 'loose'].filter(Boolean).join(' ')}
      data-tile={tile}
      aria-label={tile}
      aria-disabled={!isPlanning && !playable.includes(tile)}
      aria-pressed={tile === lifted}
      style={carried && { translate: `${carried[0]}px ${carried[1]}px`, zIndex: 5 }}
    >
      <TileFace tile={tile} flipped={isFlipped} />
    </button>
  );
}

/** The player's tiles, lying as they will on the table: the train that they plan, and the spare ones. */
export function TrainRack(props: Props): ReactElement {
  const { plan, end, playable, isPlanning } = props;
  const { t } = useLingui();
  const mood = isPlanning ? 'planning' : playable.length > 0 ? 'choosing' : '';
  return (
    <div
      className={`rack train-rack ${mood}`}
      data-hand=""
      role="toolbar"
      aria-label={t`Your tiles`}
      onKeyDown={followArrowKeys}
    >
      <div data-row="train" role="group" aria-label={t`The train that you plan`}>
        <b className="train-end" data-pip={end} aria-hidden="true" />
        {linksOf(plan, end).map(({ tile, isFlipped, isJoined }) => (
          <RackTile key={tile} {...props} tile={tile} isFlipped={isFlipped} isLoose={!isJoined} />
        ))}
        {plan.train.length === 0 && (
          <small>
            {isPlanning ? t`Tap tiles to add them here.` : t`Drag tiles here to plan your train.`}
          </small>
        )}
      </div>
      <div data-row="spare" role="group" aria-label={t`Spare tiles`}>
        {plan.spare.map((tile) => (
          <RackTile key={tile} {...props} tile={tile} isFlipped={plan.flipped.includes(tile)} />
        ))}
      </div>
    </div>
  );
}
