import { type Line, type Play, type Table, type Tile } from '@boneyard/engine';
import type { ReactElement } from 'react';
import useMeasure from 'react-use-measure';
import { describeEnds } from './descriptions.ts';
import { union, type Size } from './layout/box.ts';
import { fitCamera, largestScale } from './layout/camera.ts';
import { layOut } from './layout/layout.ts';
import './Picture.css';
import { Scene } from './Scene.tsx';

/** Pixels kept free round the line, for the rounded corners. */
const BORDER = 8;
/** A short line may have tiles this large, however small the picture. */
const LARGE_ENOUGH = 40;

interface Props {
  readonly line: Line;
  readonly table: Table;
  readonly suggestion?: Play;
  /** The tiles to pick out: the last play, unless told. */
  readonly marked?: readonly Tile[];
}

function sceneOf({ line, table, suggestion, marked }: Props, size: Size): ReactElement {
  const room = { width: size.width - BORDER, height: size.height - BORDER };
  const layout = layOut(line, table, room);
  const bounds = suggestion ? union(layout.bounds, layout.ghostOf(suggestion).box) : layout.bounds;
  return (
    <Scene
      line={line}
      layout={layout}
      size={size}
      camera={fitCamera(bounds, room, Math.max(largestScale(room), LARGE_ENOUGH))}
      marked={marked ?? line.plays.slice(-1).map(({ tile }) => tile)}
      suggestion={suggestion}
    />
  );
}

/** A still line on a felt of its own, as high as `--picture-height`. */
export function Picture(props: Props): ReactElement {
  const [measured, size] = useMeasure({ offsetSize: true });
  return (
    <div className="picture" ref={measured} role="img" aria-label={describeEnds(props.line)}>
      {Math.min(size.width, size.height) > 2 * BORDER && sceneOf(props, size)}
    </div>
  );
}
