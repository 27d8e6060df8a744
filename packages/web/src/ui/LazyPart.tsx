import { Trans } from '@lingui/react/macro';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';

/** Holds a lazy part of a screen or a panel, which goes on without it if it fails. */
export function LazyPart({ children }: { readonly children: ReactNode }): ReactElement {
  const fallback = (
    <p className="aside">
      <Trans>
        Part of the page could not be loaded. Reload to try again: a saved match is kept.
      </Trans>
    </p>
  );
  return (
    <ErrorBoundary fallback={fallback}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
