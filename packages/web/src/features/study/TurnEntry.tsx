import { inViewOrder, knowledgeOf, type View } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { EndButtons } from '../../board/EndButtons.tsx';
import { Rack } from '../../board/Rack.tsx';
import { MiniTile } from '../../board/TileFace.tsx';
import { TileGrid } from '../../board/TileGrid.tsx';
import type { Picker } from '../../board/use-picker.ts';
import { possibleDraws, type Entered } from './entry.ts';
import { playersOf } from '../../i18n/places.ts';

interface Props {
  readonly view: View;
  /** What the seat to move can do. */
  readonly actions: readonly string[];
  readonly picker: Picker;
  readonly onEnter: (entered: Entered) => void;
}

/** Asks what the seat to move did, and offers only what it could have done. */
export function TurnEntry({ view, actions, picker, onEnter }: Props): ReactElement {
  const { t } = useLingui();
  const { line, turn } = knowledgeOf(view);
  const [isDrawing, setDrawing] = useState(false);
  const isOwn = turn === view.seat;
  const { name } = playersOf(view)[turn]!;
  if (isDrawing) {
    return (
      <>
        <h2 className="picker-bar">{t`Which tile did you draw?`}</h2>
        <TileGrid tiles={possibleDraws(view)} onTap={(drew) => onEnter({ action: 'draw', drew })} />
      </>
    );
  }
  const others = {
    draw: t({ message: 'Draw', context: 'action' }),
    pass: t({ message: 'Pass', context: 'action' }),
    defer: t`Partner opens`,
  };
  return (
    <>
      <div className="picker-bar">
        {picker.ghosts.length > 0 ? (
          <EndButtons line={line} plays={picker.ghosts} onPlay={picker.onDrop} />
        ) : (
          <>
            <h2 aria-live="polite">{isOwn ? t`Your turn` : t`${name}: which play?`}</h2>
            {Object.entries(others)
              .filter(([action]) => actions.includes(action))
              .map(([action, label]) => (
                <button
                  key={action}
                  className="quiet"
                  onClick={() =>
                    isOwn && action === 'draw' ? setDrawing(true) : onEnter({ action })
                  }
                >
                  {label}
                </button>
              ))}
          </>
        )}
      </div>
      {isOwn ? (
        <Rack tiles={view.tiles} {...picker} />
      ) : (
        <>
          <TileGrid
            tiles={inViewOrder(picker.playable).toReversed()}
            picked={picker.lifted ? [picker.lifted] : []}
            onTap={picker.onTap}
          />
          <p className="own-tiles">
            <small>{t`Your tiles`}</small>
            {view.tiles.map((tile) => (
              <MiniTile key={tile} tile={tile} upright />
            ))}
          </p>
        </>
      )}
    </>
  );
}
