import { t } from '@lingui/core/macro';
import { Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Avatar } from '../../board/Avatar.tsx';
import { eventName } from '../../i18n/tables.ts';
import './Moment.css';
import { describeHow } from './outcomes.ts';
import type { GameParts } from './parts.ts';
import type { SituationProps } from './situation.ts';

interface Props extends SituationProps, Pick<GameParts, 'moment'> {
  readonly children?: ReactNode;
}

/** The call that ends a hand. It lies over the bar and takes no taps. */
export function Moment({ situation, moment, children }: Props): ReactElement | undefined {
  const { outcome } = situation.hand;
  if (!outcome) return undefined;
  const name = eventName('outBothEnds', situation.game);
  const calls = {
    domino: t`Domino!`,
    capicua: t({ message: `${name}!`, context: 'a bonus is called' }),
    lock: t`Locked!`,
  };
  return (
    <div className="moment">
      {'winner' in outcome ? <Avatar {...situation.faceOf(outcome.winner)} /> : <Lock />}
      <p>
        {moment && <strong>{calls[moment]}</strong>} {describeHow(situation, outcome)}
      </p>
      {children}
    </div>
  );
}
