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
/** Ten to twelve take three columns of four, with these rows of the middle one. */
const MIDDLE_ROWS: Record<number, readonly number[]> = {
  10: [0, 3],
  11: [0, 1.5, 3],
  12: [0, 1, 2, 3],
};
const CLOSE_PITCH = 21;

function pointsOf(pip: number): [across: number, down: number][] {
  if (pip < PLACES.length)
    return PLACES[pip]!.map((place) => [
      PITCH * ((place % 3) - 1),
      PITCH * (Math.floor(place / 3) - 1),
    ]);
  const sides = [-PITCH, PITCH].flatMap((across) =>
    [0, 1, 2, 3].map((row) => [across, row] as const),
  );
  const middle = MIDDLE_ROWS[pip]!.map((row) => [0, row] as const);
  return [...sides, ...middle].map(([across, row]) => [across, CLOSE_PITCH * (row - 1.5)]);
}

/** One path of round dots for a half's pips: an element for each makes every tap slow to render. */
function dotsOf(pip: number, offset: number, upright: boolean): string {
  return pointsOf(pip)
    .map(([x, y]) => {
      const [across, down] = [50 + x, offset + 50 + y];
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
        <path className="pips" data-number={halves[0]} d={dots[0]} />
        <path className="pips" data-number={halves[1]} d={dots[1]} />
        <path className="hollows" d={dots.join('')} />
        {halves.map((pip, half) => (
          <text
            key={half}
            data-number={pip}
            x={upright ? 50 : 50 + 100 * half}
            y={upright ? 75 + 100 * half : 75}
          >
            {pip}
          </text>
        ))}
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
