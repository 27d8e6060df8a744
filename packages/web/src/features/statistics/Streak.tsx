import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { useTally } from '../../services/storage/tally.ts';

interface Props {
  /** After a match with help. */
  readonly assisted?: boolean;
  /** Shown in its place until there has been a streak. */
  readonly children?: ReactNode;
}

/** The win streak, as text for a line of the menu or of a result. */
export function Streak({ assisted, children }: Props): ReactElement {
  const { t } = useLingui();
  const { streak = 0, bestStreak = 0 } = useTally() ?? {};
  if (assisted && streak === 0) return <>{t`A win without help starts a streak.`}</>;
  if (assisted) return <>{t`Assisted, so your streak stays at ${streak}.`}</>;
  if (streak > 0) return <>{t`Win streak ${streak} · best ${bestStreak}`}</>;
  return <>{bestStreak > 0 ? t`Best streak ${bestStreak}` : children}</>;
}
