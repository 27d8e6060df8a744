import { tilesOf, type SetName, type Tile } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { TileFace } from './TileFace.tsx';
import './TileGrid.css';

interface Props {
  readonly set: SetName;
  readonly picked: readonly Tile[];
  readonly onChange: (picked: readonly Tile[]) => void;
  /** Once so many are picked, the rest are off. */
  readonly most?: number;
}

/** Every tile of a set, to pick some of them. They come in the order of their higher ends. */
export function TileGrid({ set, picked, onChange, most = Infinity }: Props): ReactElement {
  return (
    <div className="tile-grid">
      {tilesOf(set)
        .toReversed()
        .map((tile) => {
          const isPicked = picked.includes(tile);
          return (
            <button
              key={tile}
              aria-label={tile}
              aria-pressed={isPicked}
              disabled={!isPicked && picked.length >= most}
              onClick={() =>
                onChange(isPicked ? picked.filter((each) => each !== tile) : [...picked, tile])
              }
            >
              <TileFace tile={tile} />
            </button>
          );
        })}
    </div>
  );
}
