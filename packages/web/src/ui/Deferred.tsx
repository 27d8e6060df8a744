import { Trans, useLingui } from '@lingui/react/macro';
import { Children, Suspense, useDeferredValue, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Panel } from './Panel.tsx';

interface Props {
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Holds a lazy panel. If that fails to load or to render, what lies under it carries on. */
export function Deferred({ onClose, children }: Props): ReactElement {
  const { t } = useLingui();
  // Opening in the background answers the tap first, and avoids the 300 ms that React holds a fallback.
  const isOpen = useDeferredValue(Children.toArray(children).length > 0, false);
  return (
    <ErrorBoundary
      fallbackRender={({ resetErrorBoundary }) => (
        <Panel
          title={t`That could not be opened`}
          onClose={() => {
            onClose();
            resetErrorBoundary();
          }}
        >
          <p role="alert">
            <Trans>Check your connection, then reload. A saved match is kept.</Trans>
          </p>
          <button className="primary" onClick={() => location.reload()}>
            <Trans>Reload</Trans>
          </button>
        </Panel>
      )}
    >
      <Suspense>{isOpen && children}</Suspense>
    </ErrorBoundary>
  );
}
