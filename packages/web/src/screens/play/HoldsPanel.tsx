import { lineViewOf } from '@boneyard/dealer';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { WhoHolds } from '../../features/coach/WhoHolds.tsx';
import { MatchContext } from '../../match/context.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { SituationProps } from './situation.ts';

/** An aid like a hint. It asks first, so that a stray tap on a seat costs no streak. */
export function HoldsPanel({
  situation,
  onClose,
}: SituationProps & { readonly onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { send } = MatchContext.useActorRef();
  return (
    <Panel title={t`Who holds what`} onClose={onClose}>
      {situation.assisted || situation.traits.isPractice ? (
        <WhoHolds view={lineViewOf(situation)} nameOf={situation.seatName} />
      ) : (
        <>
          <p>{t`See which numbers each seat is likely to hold, from the play so far. Like a hint, it makes this match an assisted one.`}</p>
          <GuardedButton className="primary" onClick={() => send({ type: 'takeAid' })}>
            {t`Show me`}
          </GuardedButton>
        </>
      )}
    </Panel>
  );
}
