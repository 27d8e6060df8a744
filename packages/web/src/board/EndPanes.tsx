import { formatAction, highEnd, type Line, type Play } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { describePlay } from './descriptions.ts';
import './EndPanes.css';
import { armOf } from './Scene.tsx';
import { TileFace } from './TileFace.tsx';

interface Props {
  readonly line: Line;
  readonly ghosts: readonly Play[];
  readonly onPlay?: (play: Play) => void;
  readonly suggestion?: Play;
}

/**
 * Each open end close up, as its tile and its number. One magnified view cannot hold ends that lie
 * at opposite corners. Where the lifted tile fits, the whole pane is its ghost.
 */
export function EndPanes({ line, ghosts, onPlay, suggestion }: Props): ReactElement {
  return (
    <div className="end-panes" data-ends={line.ends.length}>
      {line.ends.map(({ arm, pip, tile }) => {
        const play = ghosts.find((each) => armOf(each) === arm);
        const className =
          suggestion && armOf(suggestion) === arm ? 'end-pane suggested' : 'end-pane';
        const content = (
          <span>
            <TileFace tile={tile} flipped={highEnd(tile) === pip} />
            <b>{pip}</b>
          </span>
        );
        return play ? (
          <button
            key={arm}
            className={className}
            data-arm={arm}
            data-play={formatAction(play)}
            aria-label={describePlay(line, play)}
            onClick={() => onPlay?.(play)}
          >
            {content}
          </button>
        ) : (
          <div key={arm} className={className} aria-hidden="true">
            {content}
          </div>
        );
      })}
    </div>
  );
}
