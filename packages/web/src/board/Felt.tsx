import type { Line, Play, Table } from '@boneyard/engine';
import { useRef, type CSSProperties, type ReactElement } from 'react';
import useMeasure from 'react-use-measure';
import { describeEnds } from './descriptions.ts';
import { EndPanes } from './EndPanes.tsx';
import './Felt.css';
import { centreOf, union, type Size } from './layout/box.ts';
import { fitCamera, keepInView, largestScale, onScreen } from './layout/camera.ts';
import { layOut } from './layout/layout.ts';
import { Scene } from './Scene.tsx';
import { MAGNIFICATION, type TileSize } from './tile-size.ts';
import { FITTED, useLens } from './use-lens.ts';
import { useShape } from './use-shape.ts';

interface Props {
  readonly line: Line;
  readonly table: Table;
  readonly ghosts?: readonly Play[];
  readonly onPlay?: (play: Play) => void;
  /** A play on this line that the coach suggests. */
  readonly suggestion?: Play;
  readonly tileSize?: TileSize;
  /** Whether each open end is shown close up, in place of the whole line. */
  readonly zoomed?: boolean;
  readonly isFinished?: boolean;
  /** The most pixels that a tile's short side may have. */
  readonly ceiling?: number;
}

function MeasuredFelt(props: Props & { readonly size: Size }): ReactElement {
  const { line, table, ghosts = [], onPlay, suggestion, tileSize = 'normal', zoomed, size } = props;
  const layout = layOut(line, table, useShape(size, line.plays.length, props.isFinished ?? false));
  const target = useRef<HTMLDivElement>(null);

  const pending = suggestion ? [...ghosts, suggestion] : ghosts;
  const bounds = pending.reduce((all, play) => union(all, layout.ghostOf(play).box), layout.bounds);
  const largest = Math.min(largestScale(size) * MAGNIFICATION[tileSize], props.ceiling ?? Infinity);
  const camera = fitCamera(bounds, size, largest);
  const centres = layout.spots.map(({ box }) => onScreen(centreOf(box), camera));
  const lens = useLens(target, `${line.plays.length} ${zoomed}`, (asked) =>
    keepInView(asked, centres, size),
  );
  const showsPanes = zoomed && layout.ends.length > 0;
  return (
    <div className={lens === FITTED ? 'viewport' : 'viewport magnified'} ref={target}>
      <div className="lens" style={{ translate: `${lens.x}px ${lens.y}px`, scale: lens.zoom }}>
        <div className={showsPanes ? 'whole-line covered' : 'whole-line'}>
          <Scene
            line={line}
            layout={layout}
            size={size}
            marked={line.plays.slice(-1).map(({ tile }) => tile)}
            onPlay={onPlay}
            isLive
            camera={camera}
            ghosts={showsPanes ? [] : ghosts}
            suggestion={suggestion}
          />
        </div>
        {showsPanes && (
          <EndPanes line={line} ghosts={ghosts} onPlay={onPlay} suggestion={suggestion} />
        )}
      </div>
    </div>
  );
}

/** The match's own line. It fills its parent. */
export function Felt(props: Props): ReactElement {
  const [measured, { width, height }] = useMeasure({ offsetSize: true });
  return (
    <div
      className="felt"
      ref={measured}
      role="group"
      aria-label={describeEnds(props.line)}
      data-line=""
      style={{ '--magnification': MAGNIFICATION[props.tileSize ?? 'normal'] } as CSSProperties}
    >
      {width > 0 && height > 0 && <MeasuredFelt {...props} size={{ width, height }} />}
    </div>
  );
}
