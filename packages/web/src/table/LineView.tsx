import { formatAction, highEnd, type Line, type Play, type Tile } from '@boneyard/engine';
import { memo, useMemo, type CSSProperties, type ReactElement } from 'react';
import useMeasure from 'react-use-measure';
import { useMediaQuery } from 'usehooks-ts';
import { describeEnds, describeGhost } from './commentary.ts';
import { fitCamera } from './layout/camera.ts';
import { layOut, WIDE_SCREEN, type Shape } from './layout/layout.ts';
import { boxOf, overlaps, type Spot } from './layout/spot.ts';
import { TileFace } from './TileFace.tsx';

/** A tile's short side in pixels before the camera scales it. */
const UNIT = 48;

interface Props {
  readonly line: Line;
  /** Whether this is the match's own line, which tests look for, and not a picture of one. */
  readonly live?: boolean;
  readonly shape?: Shape;
  /** A letter to pin on a tile, such as the last play of each seat. */
  readonly marks?: ReadonlyMap<Tile, string>;
  readonly ghosts?: readonly Play[];
  readonly onGhost?: (play: Play) => void;
  /** A play that the coach suggests on `line`, which may be an earlier state of this one. */
  readonly advice?: { readonly line: Line; readonly play: Play };
}

function placed(spot: Spot): CSSProperties {
  const { left, top, right, bottom } = boxOf(spot);
  return {
    translate: `${left * UNIT}px ${top * UNIT}px`,
    width: (right - left) * UNIT,
    height: (bottom - top) * UNIT,
  };
}

function faceOf({ tile, upright, halves }: Spot): ReactElement {
  return <TileFace tile={tile} upright={upright} flipped={halves[0] !== highEnd(tile)} />;
}

/** Where a ghost's name hides the fewest pips: across its bar, or on a rim that is clear. */
function namePlace(ghost: Spot, laid: readonly Spot[]): 'across' | 'over' | 'under' {
  if (ghost.upright) return 'across';
  return laid.some((spot) => overlaps(spot, { ...ghost, y: ghost.y - 1 })) ? 'under' : 'over';
}

const LaidTile = memo(
  function LaidTile({ spot, live }: { readonly spot: Spot } & Pick<Props, 'live'>): ReactElement {
    return (
      <div className="laid" style={placed(spot)} data-tile={live ? spot.tile : undefined}>
        {faceOf(spot)}
      </div>
    );
  },
  // Each play lays the whole line out afresh, but seldom moves a tile.
  (before, now) => JSON.stringify(before) === JSON.stringify(now),
);

export function LineView({
  line,
  live,
  shape,
  marks,
  ghosts = [],
  onGhost,
  advice,
}: Props): ReactElement {
  const [measured, size] = useMeasure({ offsetSize: true });
  const isWide = useMediaQuery(WIDE_SCREEN);
  const laidAs = shape ?? (isWide ? 'wide' : 'tall');
  const layout = useMemo(() => layOut(line, laidAs), [line, laidAs]);
  const shown = [...layout.spots, ...ghosts.map(layout.ghostOf)];
  const advised = useMemo(
    () =>
      advice &&
      advice.line.spinner === line.spinner &&
      layOut(advice.line, laidAs).ghostOf(advice.play),
    [advice, line.spinner, laidAs],
  );
  const camera = fitCamera([...shown, ...layout.clearings], size);
  const transform = `scale(${camera.scale / UNIT}) translate(${-camera.x * UNIT}px, ${-camera.y * UNIT}px)`;
  return (
    <div
      className="line"
      ref={measured}
      role="group"
      aria-label={describeEnds(line)}
      data-line={live ? '' : undefined}
    >
      {/* A new camera once the room is known, so that the first fit does not glide. */}
      <div
        key={Number(size.width > 0)}
        className="camera"
        // One tile wide, so that its box on the screen says where any spot is.
        style={{ transform, width: UNIT }}
      >
        {layout.spots.map((spot) => (
          <LaidTile key={spot.tile} spot={spot} live={live} />
        ))}
        {layout.spots.map(
          (spot) =>
            marks?.has(spot.tile) && (
              <span
                key={spot.tile}
                className="mark"
                aria-hidden="true"
                style={placed(spot)}
                data-letter={marks.get(spot.tile)}
              />
            ),
        )}
        {advised && !shown.some((spot) => overlaps(spot, advised)) && (
          <div className="advice" style={placed(advised)}>
            {faceOf(advised)}
          </div>
        )}
        {ghosts.map((play) => (
          <button
            key={formatAction(play)}
            className="ghost"
            // Set here and not on the camera, where every tile would inherit it and be restyled.
            style={
              { ...placed(layout.ghostOf(play)), '--scale': camera.scale / UNIT } as CSSProperties
            }
            data-arm={live ? (play.kind === 'play' ? play.arm : play.kind) : undefined}
            aria-label={describeGhost(line, play)}
            onClick={() => onGhost?.(play)}
          >
            {faceOf(layout.ghostOf(play))}
            {play.kind === 'play' && (
              <span className={`arm-name ${namePlace(layout.ghostOf(play), layout.spots)}`}>
                {play.arm}
              </span>
            )}
          </button>
        ))}
      </div>
    </div>
  );
}
