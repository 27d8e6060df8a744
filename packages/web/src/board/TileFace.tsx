import { highEnd, lowEnd, type Tile } from '@boneyard/engine';
import { memo, type ReactElement } from 'react';
import './TileFace.css';

/** Which of the nine places, in reading order, each number's pips take on an upright tile. */
const PLACES: readonly (readonly number[])[] = [
  [],
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 3, 6, 2, 5, 8],
  [0, 3, 6, 4, 2, 5, 8],
  [0, 1, 2, 3, 5, 6, 7, 8],
  [0, 1, 2, 3, 4, 5, 6, 7, 8],
];
const PITCH = 26;

/** One path of round dots for a half's pips: an element for each makes every tap slow to render. */
function dotsOf(pip: number, offset: number, upright: boolean): string {
  return PLACES[pip]!.map((place) => {
    const across = 50 + PITCH * ((place % 3) - 1);
    const down = offset + 50 + PITCH * (Math.floor(place / 3) - 1);
    return upright ? `M${across} ${down}h0` : `M${down} ${100 - across}h0`;
  }).join('');
}

interface Props {
  readonly tile: Tile;
  readonly upright?: boolean;
  /** Whether the lower end comes first, at the top or on the left. */
  readonly flipped?: boolean;
}

/** The picture of a tile. Whatever holds it gives it a width and a name. */
export const TileFace = memo(function TileFace({
  tile,
  upright = false,
  flipped,
}: Props): ReactElement {
  const halves = flipped ? [lowEnd(tile), highEnd(tile)] : [highEnd(tile), lowEnd(tile)];
  const dots = halves.map((pip, half) => dotsOf(pip, 100 * half, upright));
  return (
    <span className={upright ? 'face upright' : 'face'} aria-hidden="true" translate="no">
      <svg viewBox={upright ? '0 0 100 200' : '0 0 200 100'}>
        <rect x="3" y="3" width={upright ? 94 : 194} height={upright ? 194 : 94} rx="12" />
        <path className="bar" d={upright ? 'M14 100H86' : 'M100 14V86'} />
        <path className={`pips pip-${halves[0]}`} d={dots[0]} />
        <path className={`pips pip-${halves[1]}`} d={dots[1]} />
        <path className="hollows" d={dots.join('')} />
        <text x={upright ? '50 50' : '50 150'} y={upright ? '77 177' : '77 77'}>
          {halves.join('')}
        </text>
        <circle className="pin" cx={upright ? 50 : 100} cy={upright ? 100 : 50} r="4.5" />
      </svg>
    </span>
  );
});

/** A tile face down. */
export function TileBack({ upright }: Pick<Props, 'upright'>): ReactElement {
  return <span className={upright ? 'face back upright' : 'face back'} aria-hidden="true" />;
}

/** A small tile among text. `--mini` is its short side. */
export function MiniTile({ tile, upright }: Pick<Props, 'tile' | 'upright'>): ReactElement {
  return (
    <span className="mini" role="img" aria-label={tile}>
      <TileFace tile={tile} upright={upright} />
    </span>
  );
}
