import { knowledgeOf, type View } from '@boneyard/engine';
import { Trans } from '@lingui/react/macro';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { EndButtons } from './EndButtons.tsx';
import { Felt } from './Felt.tsx';
import './PlayPicker.css';
import { Rack } from './Rack.tsx';
import { usePicker } from './use-picker.ts';

interface Props {
  readonly view: View;
  readonly onAction: (action: string) => void;
  /** Stands between the line and the rack, until an end is being chosen. */
  readonly children?: ReactNode;
}

/** A position in which a play is chosen by laying the tile. */
export function PlayPicker({ view, onAction, children }: Props): ReactElement {
  const { table, line } = useMemo(() => knowledgeOf(view), [view]);
  const picker = usePicker(view.legal, onAction);
  const { ghosts, onDrop } = picker;
  return (
    <div className="play-picker">
      <div className="picture">
        <Felt line={line} table={table} ghosts={ghosts} onPlay={onDrop} />
      </div>
      <div className="picker-bar">
        {ghosts.length > 0 ? <EndButtons line={line} plays={ghosts} onPlay={onDrop} /> : children}
        {ghosts.length === 0 && view.legal.includes('defer') && (
          <button className="quiet" onClick={() => onAction('defer')}>
            <Trans>Partner opens</Trans>
          </button>
        )}
      </div>
      <Rack tiles={view.tiles} {...picker} />
    </div>
  );
}
