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

function Half({
  pip,
  offset,
  upright,
}: {
  pip: Pip;
  offset: number;
  upright: boolean;
}): ReactElement {
  return (
    <g
      className={`half pip-${pip}`}
      transform={upright ? `translate(0 ${offset})` : `translate(${offset} 0)`}
    >
      {PLACES[pip].map((place) => {
        const [across, down] = [25 + 25 * (place % 3), 25 + 25 * Math.floor(place / 3)];
        return (
          <circle
            key={place}
            cx={upright ? across : down}
            cy={upright ? down : 100 - across}
            r="9.5"
          />
        );
      })}
      <text x="50" y="76">
        {pip}
      </text>
    </g>
  );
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
  return (
    <span className={upright ? 'face upright' : 'face'} aria-hidden="true">
      <svg viewBox={upright ? '0 0 100 200' : '0 0 200 100'}>
        <path className="bar" d={upright ? 'M13 100H87' : 'M100 13V87'} />
        <Half pip={first} offset={0} upright={upright} />
        <Half pip={second} offset={100} upright={upright} />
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

/** The gradients that every tile's pips and pin refer to. */
export function TilePaints(): ReactElement {
  return (
    <svg className="unseen" aria-hidden="true">
      <radialGradient id="drilled" cx="0.58" cy="0.68" r="0.7">
        <stop offset="0" stopColor="#4a4238" />
        <stop offset="0.7" stopColor="#17130f" />
      </radialGradient>
      <radialGradient id="brass" cx="0.35" cy="0.3" r="0.8">
        <stop offset="0" stopColor="#fbe7a6" />
        <stop offset="1" stopColor="#9a6b17" />
      </radialGradient>
    </svg>
  );
}
