import type { Projection } from '@boneyard/dealer';
import type { ReactElement } from 'react';
import { resultOf } from '../../services/storage/result-of.ts';
import { useDailyResults } from '../../services/storage/results.ts';
import { DailyShare } from './DailyShare.tsx';

interface Props {
  readonly projection: Projection;
}

function Finished({ projection, date }: Props & { readonly date: string }): ReactElement {
  const stored = useDailyResults(date)?.find(({ id }) => id === projection.id);
  // On a full disk the result is not stored yet.
  return <DailyShare date={date} result={stored ?? resultOf(projection, 0)} />;
}

/** For the end of a match. It shows nothing unless that was a daily deal. */
export function DailyResult({ projection }: Props): ReactElement | null {
  const { mode, result } = projection;
  return mode.kind === 'daily' && result ? (
    <Finished projection={projection} date={mode.date} />
  ) : null;
}
