import type { CSSProperties, ReactElement } from 'react';
import { armName } from '../i18n/names.ts';
import { boxAround, union } from './layout/box.ts';
import { fitCamera } from './layout/camera.ts';
import { panesOf } from './layout/panes.ts';
import { armOf, Scene, type SceneProps } from './Scene.tsx';

/** The strip at the top of a pane that holds its arm's name, in pixels. */
const CAPTION = 18;

interface Props extends Omit<SceneProps, 'camera' | 'labelled' | 'isLive'> {
  /** A tile's short side in pixels, where a pane has room for it. */
  readonly scale: number;
}

/** Each open end close up. One magnified view cannot hold ends that lie at opposite corners. */
export function EndPanes({ scale, size: felt, ghosts = [], ...scene }: Props): ReactElement {
  const { layout, suggestion } = scene;
  const { columns, size: pane } = panesOf(felt, layout.ends.length);
  const size = { width: pane.width - 4, height: pane.height - 4 - CAPTION };
  return (
    <div className="end-panes" style={{ '--columns': columns, '--caption': `${CAPTION}px` } as CSSProperties}>
      {layout.ends.map(({ arm, tile, at }) => {
        const own = ghosts.filter((play) => armOf(play) === arm);
        const pending = suggestion && armOf(suggestion) === arm ? [...own, suggestion] : own;
        const shown = [layout.spots.find((spot) => spot.tile === tile)!, ...pending.map(layout.ghostOf)];
        const bounds = shown.reduce((all, { box }) => union(all, box), boxAround(at, 1));
        return (
          <div key={arm} className="end-pane">
            <span aria-hidden="true">{armName(arm)}</span>
            <div>
              <Scene {...scene} size={size} camera={fitCamera(bounds, size, scale)} ghosts={own} labelled={[]} />
            </div>
          </div>
        );
      })}
    </div>
  );
}
