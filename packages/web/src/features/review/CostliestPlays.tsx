import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { GradeMark } from '../../board/grades/GradeMark.tsx';
import { lossText } from '../../i18n/coach.ts';
import { worstPlays, type GradedPlay } from './reviewed.ts';

const SHOWN = 3;

interface Props<Play> {
  readonly review: { readonly plays: readonly Play[] };
  readonly seat: number;
  readonly nameOf: (play: Play) => string;
  readonly onShow: (play: Play) => void;
}

export function CostliestPlays<Play extends GradedPlay>({
  nameOf,
  onShow,
  ...reviewed
}: Props<Play>): ReactElement {
  const { t } = useLingui();
  const worst = worstPlays(reviewed, SHOWN);
  const describe = (play: Play): string => {
    const [name, { hand }] = [nameOf(play), play];
    return t`${name}, hand ${hand}`;
  };
  return (
    <>
      {worst.length > 0 && (
        <h3>
          <Trans>Costliest plays</Trans>
        </h3>
      )}
      <div className="list">
        {worst.map((play) => (
          <button key={`${play.hand} ${play.action}`} onClick={() => onShow(play)}>
            <GradeMark grade={play} /> <span>{describe(play)}</span> <small>{lossText(play)}</small>
          </button>
        ))}
      </div>
    </>
  );
}
