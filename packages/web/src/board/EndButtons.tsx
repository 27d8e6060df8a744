import { endOf, formatAction, type Line, type Play } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { CSSProperties, ReactElement } from 'react';
import { armName } from '../i18n/names.ts';
import { followArrowKeys } from './arrow-keys.ts';
import { describePlay } from './descriptions.ts';
import './EndButtons.css';
import { MAGNIFICATION, type TileSize } from './tile-size.ts';

interface Props {
  readonly line: Line;
  readonly plays: readonly Play[];
  readonly onPlay: (play: Play) => void;
  readonly tileSize?: TileSize;
}

/** Twins of the ghosts, within reach of the thumb. */
export function EndButtons({ line, plays, onPlay, tileSize = 'normal' }: Props): ReactElement {
  const { t } = useLingui();
  return (
    <div
      className="end-buttons"
      role="toolbar"
      aria-label={t`Choose an end`}
      style={{ '--magnification': MAGNIFICATION[tileSize] } as CSSProperties}
      onKeyDown={followArrowKeys}
    >
      {plays.map((play) => (
        <button
          key={formatAction(play)}
          data-next=""
          data-play={formatAction(play)}
          onClick={() => onPlay(play)}
        >
          {play.kind === 'open' ? (
            <span>{describePlay(line, play)}</span>
          ) : (
            <>
              <span>{armName(play.arm)}</span> <b>{endOf(line, play.arm)!.pip}</b>
            </>
          )}
        </button>
      ))}
    </div>
  );
}
