import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { FallbackProps } from 'react-error-boundary';
import { closeOpened } from './links.ts';
import { leave } from './navigation.ts';
import './Crash.css';

/** The match lives in the dealer and in storage, so a screen that failed has lost none of it. */
export function Crash({ error, resetErrorBoundary }: FallbackProps): ReactElement {
  const toMenu = (): void => {
    leave();
    closeOpened();
    resetErrorBoundary();
  };
  return (
    <main className="crash" data-state="crashed">
      <div role="alert">
        <h1>
          <Trans>Something went wrong</Trans>
        </h1>
        <p>
          <Trans>Carry on, and your match goes on from where it was.</Trans>
        </p>
      </div>
      <div className="buttons">
        <button className="primary" onClick={resetErrorBoundary}>
          <Trans>Carry on</Trans>
        </button>
        <button className="quiet" onClick={toMenu}>
          <Trans>Menu</Trans>
        </button>
        <button className="quiet" onClick={() => location.reload()}>
          <Trans>Reload</Trans>
        </button>
      </div>
      <details>
        <summary>
          <Trans>Details for a bug report</Trans>
        </summary>
        <code translate="no">{String(error)}</code>
      </details>
    </main>
  );
}
