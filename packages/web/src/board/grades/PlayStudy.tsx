import type { View } from '@boneyard/engine';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { playName } from '../../i18n/coach.ts';
import { Options, type AnalysedPlay } from './Options.tsx';
import { Position } from './Position.tsx';
import { captionOf, Remark, Sentence } from './Remark.tsx';

interface Props extends Omit<ComponentProps<typeof Position>, 'shown' | 'caption'> {
  readonly play: AnalysedPlay;
  readonly children?: ReactNode;
}

/** The position before a play, with the better play drawn on it until another is picked. */
export function PlayStudy({ play, children, ...position }: Props): ReactElement {
  const { view } = position;
  const [picked, setPicked] = useState<{ view: View; action: string }>();
  const isBettered = play.grade !== 'best' && play.grade !== 'forced';
  const shown = picked?.view === view ? picked.action : isBettered ? play.best : play.played;
  return (
    <div className="columns">
      <section>
        <Remark grade={play}>
          <Sentence grade={play} view={view} />
        </Remark>
        <Position
          {...position}
          shown={shown}
          caption={captionOf(play, shown, playName(shown, view))}
        />
      </section>
      <section>
        {play.grade !== 'forced' && (
          <Options
            view={view}
            analysis={play.analysis}
            grades={[play]}
            played={play.played}
            shown={shown}
            onShow={(action) => setPicked({ view, action })}
          />
        )}
        {children}
      </section>
    </div>
  );
}
