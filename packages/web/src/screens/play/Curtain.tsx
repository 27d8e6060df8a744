import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { MatchContext } from '../../match/context.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import './Curtain.css';
import { TurnSummary } from './TurnSummary.tsx';
import type { SituationProps } from './situation.ts';

/** Between the turns of people who share a device: who is next, and what was played since. */
export function Curtain({ situation }: SituationProps): ReactElement {
  const { t } = useLingui();
  const { send } = MatchContext.useActorRef();
  const next = situation.hand.turn;
  const name = situation.seatName(next);
  const { turns } = situation;
  const since = turns.slice(turns.findLastIndex(({ seat }) => seat === next) + 1);
  return (
    <section className="curtain" aria-labelledby="curtain">
      <h2 id="curtain" aria-live="polite">{t`${name} is next`}</h2>
      <ul aria-label={t`Played since`}>
        {since.map((turn) => (
          <li key={turn.seat}>
            <bdi>{situation.seatName(turn.seat)}</bdi>
            <TurnSummary situation={situation} turn={turn} />
          </li>
        ))}
      </ul>
      <GuardedButton className="primary" data-next="" onClick={() => send({ type: 'showTiles' })}>
        {t`Show my tiles`}
      </GuardedButton>
    </section>
  );
}
