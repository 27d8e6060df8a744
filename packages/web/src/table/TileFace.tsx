import { highEnd, lowEnd, type Pip, type Tile } from '@boneyard/engine';
import { memo, type ReactElement } from 'react';

/** Which of the nine places, in reading order, each number's pips take on an upright tile. */
const PLACES: Record<Pip, readonly number[]> = {
  0: [],
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 3, 6, 2, 5, 8],
};

/** One path of round dots for a half's pips: an element for each makes every tap slow to draw. */
function dotsOf(pip: Pip, offset: number, upright: boolean): string {
  return PLACES[pip]
    .map((place) => {
      const [across, down] = [25 + 25 * (place % 3), offset + 25 + 25 * Math.floor(place / 3)];
      return upright ? `M${across} ${down}h0` : `M${down} ${100 - across}h0`;
    })
    .join('');
}

interface Props {
  readonly tile: Tile;
  readonly upright?: boolean;
  /** Whether the lower end comes first, at the top or on the left. */
  readonly flipped?: boolean;
}

/** The picture of a tile. Whatever holds it gives it a size and a name. */
export const TileFace = memo(function TileFace({
  tile,
  upright = false,
  flipped,
}: Props): ReactElement {
  const [first, second] = flipped ? [lowEnd(tile), highEnd(tile)] : [highEnd(tile), lowEnd(tile)];
  const dots = [dotsOf(first, 0, upright), dotsOf(second, 100, upright)];
  return (
    <span className={upright ? 'face upright' : 'face'} aria-hidden="true">
      <svg viewBox={upright ? '0 0 100 200' : '0 0 200 100'}>
        <path className="bar" d={upright ? 'M13 100H87' : 'M100 13V87'} />
        <path className={`pips pip-${first}`} d={dots[0]} />
        <path className={`pips pip-${second}`} d={dots[1]} />
        <path className="hollows" d={dots.join('')} />
        <text
          x={upright ? '50 50' : '50 150'}
          y={upright ? '76 176' : 76}
        >{`${first}${second}`}</text>
        <circle className="pin" cx={upright ? 50 : 100} cy={upright ? 100 : 50} r="5" />
      </svg>
    </span>
  );
});

/** A small tile among text. */
export function MiniTile({ tile, upright }: Pick<Props, 'tile' | 'upright'>): ReactElement {
  return (
    <span className="mini" role="img" aria-label={tile}>
      <TileFace tile={tile} upright={upright} />
    </span>
  );
}

/** The gradient that every tile's pin refers to. */
export function TilePaints(): ReactElement {
  return (
    <svg className="unseen" aria-hidden="true">
      <radialGradient id="brass" cx="0.35" cy="0.3" r="0.8">
        <stop offset="0" stopColor="#fbe7a6" />
        <stop offset="1" stopColor="#9a6b17" />
      </radialGradient>
    </svg>
  );
}
