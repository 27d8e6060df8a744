import type { View } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { playName } from '../../i18n/coach.ts';
import { Options, type AnalysedPlay } from './Options.tsx';
import { Position } from './Position.tsx';
import { Remark } from './Remark.tsx';

interface Props extends Omit<ComponentProps<typeof Position>, 'shown' | 'caption'> {
  readonly play: AnalysedPlay;
  readonly children?: ReactNode;
}

/** The position before a play, with the better play drawn on it until another is picked. */
export function PlayStudy({ play, children, ...position }: Props): ReactElement {
  const { t } = useLingui();
  const { view } = position;
  const [picked, setPicked] = useState<{ view: View; action: string }>();
  const isBettered = play.grade !== 'best' && play.grade !== 'forced';
  const shown = picked?.view === view ? picked.action : isBettered ? play.best : play.played;
  const name = playName(shown, view);
  const captions = {
    [play.best]: isBettered && !play.withinNoise ? t`Better: ${name}` : t`Hard’s play: ${name}`,
    [play.played]: t`Played: ${name}`,
  };
  return (
    <div className="columns">
      <section>
        <div role="status">
          <Remark grade={play} view={view} />
        </div>
        <Position {...position} shown={shown} caption={captions[shown] ?? name} />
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
