import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { MatchSummary } from '../screens/menu/MatchSummary.tsx';
import { Panel } from '../ui/Panel.tsx';
import { clash, resume, start, type Clash } from './navigation.ts';

/** A new match would be a way out of a bad deal, so an unfinished one must be ended first. */
export function ClashPanel({ request, waiting }: Clash): ReactElement {
  const { t } = useLingui();
  return (
    <Panel title={t`A match is waiting`} onClose={() => clash.set(undefined)}>
      <MatchSummary match={waiting} />
      <p>
        <Trans>To start another, finish it or give it up.</Trans>
      </p>
      <div className="buttons">
        <button className="primary" onClick={() => void resume(waiting.id)}>
          <Trans>Resume</Trans>
        </button>
        <button className="quiet" onClick={() => void start(request, waiting.id)}>
          <Trans>Give up and start another</Trans>
        </button>
      </div>
    </Panel>
  );
}
