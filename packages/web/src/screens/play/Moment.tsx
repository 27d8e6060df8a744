import { lineOf } from '@boneyard/dealer';
import { highEnd, isDouble, lowEnd, openPips } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Avatar } from '../../board/Avatar.tsx';
import { eventName } from '../../i18n/tables.ts';
import { Calls } from './Calls.tsx';
import './Moment.css';
import { describeHow } from './outcomes.ts';
import type { Situation, SituationProps } from './situation.ts';

/** How the hand ended, as the table celebrates it. A capicúa is one whether or not it pays. */
export function momentOf(situation: Situation): 'domino' | 'capicua' | 'lock' | undefined {
  const { hand, line, steps } = situation;
  if (!hand.outcome || hand.outcome.kind === 'target') return undefined;
  if (hand.outcome.kind !== 'domino') return 'lock';
  const { tile } = line.plays.at(-1)!;
  const open = openPips(lineOf(situation, steps.length - 1));
  const fitsBoth = !isDouble(tile) && open.includes(highEnd(tile)) && open.includes(lowEnd(tile));
  return fitsBoth ? 'capicua' : 'domino';
}

/** The call that ends a hand. It lies over the bar and takes no taps. */
export function Moment({ situation }: SituationProps): ReactElement | undefined {
  const { outcome } = situation.hand;
  if (!outcome) return undefined;
  const name = eventName('outBothEnds', situation.game);
  const calls = {
    domino: t`Domino!`,
    capicua: t({ message: `${name}!`, context: 'a bonus is called' }),
    lock: t`Locked!`,
  };
  const moment = momentOf(situation);
  return (
    <div className="moment">
      {'winner' in outcome ? <Avatar {...situation.faceOf(outcome.winner)} /> : <Lock />}
      <p>
        {moment && <strong>{calls[moment]}</strong>} {describeHow(situation, outcome)}
      </p>
      {!moment && <Calls situation={situation} />}
    </div>
  );
}
