import {
  formatAction,
  isPlay,
  knowledgeOf,
  parseAction,
  type Play,
  type Tile,
  type View,
} from '@boneyard/engine';
import { Trans } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { EndButtons } from './EndButtons.tsx';
import { Felt } from './Felt.tsx';
import './PlayPicker.css';
import { Rack } from './Rack.tsx';

interface Props {
  readonly view: View;
  readonly onAction: (action: string) => void;
  /** Stands between the line and the rack, until an end is being chosen. */
  readonly children?: ReactNode;
}

/** A position outside any match, in which a play is chosen as at the table: by laying the tile. */
export function PlayPicker({ view, onAction, children }: Props): ReactElement {
  const { table, line } = useMemo(() => knowledgeOf(view), [view]);
  const [lifted, setLifted] = useState<Tile>();
  const plays = view.legal.map(parseAction).filter(isPlay);
  const ghosts = plays.filter(({ tile }) => tile === lifted);
  function lay(play: Play | undefined): void {
    setLifted(undefined);
    if (play) onAction(formatAction(play));
  }
  function tap(tile: Tile): void {
    const [play, another] = plays.filter((each) => each.tile === tile);
    if (another) setLifted(tile === lifted ? undefined : tile);
    else lay(play);
  }
  return (
    <div className="play-picker">
      <div className="picture">
        <Felt line={line} table={table} ghosts={ghosts} onPlay={lay} />
      </div>
      <div className="picker-bar">
        {ghosts.length > 0 ? <EndButtons line={line} plays={ghosts} onPlay={lay} /> : children}
        {ghosts.length === 0 && view.legal.includes('defer') && (
          <button className="quiet" onClick={() => onAction('defer')}>
            <Trans>Partner opens</Trans>
          </button>
        )}
      </div>
      <Rack
        tiles={view.tiles}
        playable={plays.map(({ tile }) => tile)}
        lifted={lifted}
        onTap={tap}
        onLift={setLifted}
        onDrop={lay}
      />
    </div>
  );
}
