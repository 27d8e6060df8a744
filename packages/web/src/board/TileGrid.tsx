import type { Tile } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { TileFace } from './TileFace.tsx';
import './TileGrid.css';

interface Props {
  /** Lowest first, as a set is listed. The highest is shown first. */
  readonly tiles: readonly Tile[];
  readonly picked?: readonly Tile[];
  /** Whether no more may be picked. */
  readonly isFull?: boolean;
  readonly onTap: (tile: Tile) => void;
}

export function toggled(tiles: readonly Tile[], tile: Tile): Tile[] {
  return tiles.includes(tile) ? tiles.filter((each) => each !== tile) : [...tiles, tile];
}

/** Tiles to pick from. */
export function TileGrid({ tiles, picked, isFull, onTap }: Props): ReactElement {
  return (
    <div className="tile-grid">
      {tiles.toReversed().map((tile) => (
        <button
          key={tile}
          aria-label={tile}
          aria-pressed={picked?.includes(tile)}
          disabled={isFull && !picked?.includes(tile)}
          onClick={() => onTap(tile)}
        >
          <TileFace tile={tile} />
        </button>
      ))}
    </div>
  );
}
