import { formatAction, type Line, type Play } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { onEnd } from '../i18n/ends.ts';
import { followArrowKeys } from './arrow-keys.ts';
import { describePlay } from './descriptions.ts';
import './EndButtons.css';

interface Props {
  readonly line: Line;
  readonly plays: readonly Play[];
  readonly onPlay: (play: Play) => void;
}

/** Twins of the ghosts, within reach of the thumb. Ends of one name share a button. */
export function EndButtons({ line, plays, onPlay }: Props): ReactElement {
  const { t } = useLingui();
  const labelOf = (play: Play): string =>
    play.kind === 'open' ? describePlay(line, play) : onEnd(line, play.arm);
  const named = new Map(plays.map((play) => [labelOf(play), play]));
  return (
    <div
      className="end-buttons"
      role="toolbar"
      aria-label={t`Choose an end`}
      onKeyDown={followArrowKeys}
    >
      {[...named].map(([label, play]) => (
        <button
          key={formatAction(play)}
          data-next=""
          data-play={formatAction(play)}
          onClick={() => onPlay(play)}
        >
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}
