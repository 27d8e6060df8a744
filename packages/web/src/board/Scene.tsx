import { formatAction, type Arm, type Line, type Play, type Tile } from '@boneyard/engine';
import { memo, type CSSProperties, type ReactElement } from 'react';
import { onEnd } from '../i18n/ends.ts';
import { describePlay } from './descriptions.ts';
import { boxAround, centreOf, overlaps, type Box, type Size } from './layout/box.ts';
import { viewOf, type Camera } from './layout/camera.ts';
import { placeLabel } from './layout/labels.ts';
import type { Layout } from './layout/layout.ts';
import { isFlipped, isUpright, turnOf, type Spot } from './layout/spot.ts';
import './Scene.css';
import { TileFace } from './TileFace.tsx';

/** A tile's short side in pixels before the camera scales it. */
const UNIT = 48;
/** A ghost's label on the screen, in pixels: the width of a letter, and the rest. */
const LABEL = { letter: 7.4, padding: 14, height: 22 };

function placed(box: Box): CSSProperties {
  const { x, y } = centreOf(box);
  const [width, height] = [(box.right - box.left) * UNIT, (box.bottom - box.top) * UNIT];
  // By its centre, so that a tile which turns as the line reshapes does not jump.
  const margin = `${-height / 2}px ${-width / 2}px`;
  return { translate: `${x * UNIT}px ${y * UNIT}px`, width, height, margin };
}

function faceOf(spot: Spot): ReactElement {
  return <TileFace tile={spot.tile} upright={isUpright(spot)} flipped={isFlipped(spot)} />;
}

interface LaidProps {
  readonly spot: Spot;
  readonly isLive: boolean;
  readonly isMarked: boolean;
  /** Its place in the order of play, from 0. */
  readonly order: number;
}

const LaidTile = memo(function LaidTile(props: LaidProps): ReactElement {
  const { spot, isLive, isMarked, order } = props;
  return (
    <div
      className={isMarked ? 'laid marked' : 'laid'}
      style={{ ...placed(spot.box), '--order': order } as CSSProperties}
      data-tile={isLive ? spot.tile : undefined}
      data-turn={turnOf(spot)}
      data-opening={order === 0 ? '' : undefined}
    >
      {faceOf(spot)}
    </div>
  );
});

interface SceneProps {
  readonly line: Line;
  readonly layout: Layout;
  readonly camera: Camera;
  readonly size: Size;
  /** Whether these are the match's own tiles, which carry `data-tile`, and not a picture of them. */
  readonly isLive?: boolean;
  readonly marked: readonly Tile[];
  readonly ghosts?: readonly Play[];
  readonly onPlay?: (play: Play) => void;
  readonly suggestion?: Play;
}

export const armOf = (play: Play): Arm | undefined => (play.kind === 'play' ? play.arm : undefined);

/** The line through one camera. */
export function Scene(props: SceneProps): ReactElement {
  const { line, layout, camera, size, isLive = false, marked, ghosts = [], suggestion } = props;
  const ghostBoxes = ghosts.map((play) => layout.ghostOf(play).box);
  const suggested = suggestion && layout.ghostOf(suggestion);
  const showsSuggestion = suggested && !ghostBoxes.some((box) => overlaps(box, suggested.box));
  const pending = showsSuggestion ? [...ghosts, suggestion] : ghosts;
  const bareEnds = layout.ends.filter(({ arm }) => !pending.some((play) => armOf(play) === arm));

  const taken = [
    ...[...layout.spots, ...pending.map(layout.ghostOf)].map(({ box }) => box),
    ...bareEnds.map(({ at }) => boxAround(at, 0.8)),
  ];
  const labels = pending.flatMap((play) => {
    if (play.kind === 'open') return [];
    const [arm, name] = [play.arm, onEnd(line, play.arm)];
    const room = {
      width: (name.length * LABEL.letter + LABEL.padding) / camera.scale,
      height: LABEL.height / camera.scale,
    };
    const box = placeLabel(layout.ghostOf(play).box, room, taken, viewOf(camera, size));
    if (box) taken.push(box);
    return box ? [{ arm, name, box }] : [];
  });

  // Set on each element and not on the camera, where every tile would inherit it and be restyled.
  const scaled = (box: Box): CSSProperties =>
    ({ ...placed(box), '--scale': camera.scale / UNIT }) as CSSProperties;
  const transform = `scale(${camera.scale / UNIT}) translate(${-camera.x * UNIT}px, ${-camera.y * UNIT}px)`;
  return (
    <div className="camera" style={{ transform }}>
      {bareEnds.map(({ arm, pip, tile, at }) => (
        <span
          key={`${arm} ${tile}`}
          className={tile === line.spinner ? 'open-end on-spinner' : 'open-end'}
          style={scaled(boxAround(at, 1))}
          data-end={arm}
          data-pip={pip}
          aria-hidden="true"
        />
      ))}
      {layout.spots.map((spot, order) => (
        <LaidTile
          order={order}
          key={spot.tile}
          spot={spot}
          isLive={isLive}
          isMarked={marked.includes(spot.tile)}
        />
      ))}
      {showsSuggestion && (
        <div className="suggested" style={placed(suggested.box)}>
          {faceOf(suggested)}
        </div>
      )}
      {ghosts.map((play, index) => (
        <button
          key={formatAction(play)}
          className={
            suggestion && formatAction(suggestion) === formatAction(play)
              ? 'ghost suggested'
              : 'ghost'
          }
          style={scaled(ghostBoxes[index]!)}
          data-arm={armOf(play) ?? play.kind}
          data-play={formatAction(play)}
          aria-label={describePlay(line, play)}
          onClick={() => props.onPlay?.(play)}
        >
          {faceOf(layout.ghostOf(play))}
        </button>
      ))}
      {labels.map(({ arm, name, box }) => (
        <span key={arm} className="ghost-label" style={scaled(box)} aria-hidden="true">
          <span>{name}</span>
        </span>
      ))}
    </div>
  );
}
