// The coach, the tracker and a lesson's words. Each loads when it is wanted, and the match goes on without it.

import { type ReactElement } from 'react';
import { lazyNamed } from '../../ui/lazy-named.ts';
import { LazyPart } from '../../ui/LazyPart.tsx';
import type { ExitProps } from './exits.ts';
import type { SituationProps } from './situation.ts';

const LineCoach = lazyNamed('LineCoach', () => import('../../features/coach/LineCoach.tsx'));
const Tracker = lazyNamed('Tracker', () => import('../../features/coach/Tracker.tsx'));
const LessonStrip = lazyNamed(
  'LessonStrip',
  () => import('../../features/lessons/LessonStrip.tsx'),
);

const NextLesson = lazyNamed('NextLesson', () => import('../../features/lessons/NextLesson.tsx'));

export function CoachAid({ situation }: SituationProps): ReactElement {
  return (
    <LazyPart>
      <LineCoach projection={situation} />
    </LazyPart>
  );
}

export function TrackerAid({ situation }: SituationProps): ReactElement {
  return (
    <LazyPart>
      <Tracker projection={situation} />
    </LazyPart>
  );
}

export function LessonAid({
  situation,
  onStart,
  onLeave,
}: SituationProps & ExitProps): ReactElement {
  return (
    <LazyPart>
      <LessonStrip projection={situation} onStart={onStart} onLeave={onLeave} />
    </LazyPart>
  );
}

export function LessonEnd({ situation, ...exits }: SituationProps & ExitProps): ReactElement {
  return (
    <LazyPart>
      <NextLesson projection={situation} {...exits} />
    </LazyPart>
  );
}
