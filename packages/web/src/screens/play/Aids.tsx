// The coach, the tracker and a lesson's words. Each loads when it is wanted, and the match goes on without it.

import { Trans } from '@lingui/react/macro';
import { Suspense, useDeferredValue, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { lazyNamed } from '../../ui/lazy-named.ts';
import type { ExitProps } from './exits.ts';
import type { SituationProps } from './situation.ts';

const CoachStrip = lazyNamed('CoachStrip', () => import('../../features/coach/CoachStrip.tsx'));
const Tracker = lazyNamed('Tracker', () => import('../../features/coach/Tracker.tsx'));
const LessonStrip = lazyNamed(
  'LessonStrip',
  () => import('../../features/lessons/LessonStrip.tsx'),
);

function Aid({ children }: { readonly children: ReactNode }): ReactElement {
  const fallback = (
    <p className="aside">
      <Trans>Part of the page could not be loaded. Reload to try again: the match is kept.</Trans>
    </p>
  );
  return (
    <ErrorBoundary fallback={fallback}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}

export function CoachAid({ situation }: SituationProps): ReactElement {
  return (
    <Aid>
      <CoachStrip projection={useDeferredValue(situation)} />
    </Aid>
  );
}

export function TrackerAid({ situation }: SituationProps): ReactElement {
  return (
    <Aid>
      <Tracker projection={situation} />
    </Aid>
  );
}

export function LessonAid({
  situation,
  onStart,
  onLeave,
}: SituationProps & ExitProps): ReactElement {
  return (
    <Aid>
      <LessonStrip projection={situation} onStart={onStart} onLeave={onLeave} />
    </Aid>
  );
}
