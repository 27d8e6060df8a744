import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { MatchContext } from '../../match/context.ts';

/** The computer's worker has failed. */
export function Stalled(): ReactElement {
  const { send } = MatchContext.useActorRef();
  return (
    <div className="stalled" role="alert">
      <p>
        <Trans>
          The computer could not choose its play. Medium can take its place, and the record will say
          so.
        </Trans>
      </p>
      <div className="buttons">
        <button className="quiet" onClick={() => send({ type: 'useMedium' })}>
          <Trans>Use Medium</Trans>
        </button>
        <button className="primary" data-next="" onClick={() => send({ type: 'retry' })}>
          <Trans>Try again</Trans>
        </button>
      </div>
    </div>
  );
}
