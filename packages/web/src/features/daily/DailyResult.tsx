import { dateOf, type Projection } from '@boneyard/dealer';
import type { ReactElement } from 'react';
import { useDailyResults } from '../../services/storage/results.ts';
import { DailyShare } from './DailyShare.tsx';

interface Props {
  readonly projection: Projection;
}

function Finished({
  projection,
  date,
}: Props & { readonly date: string }): ReactElement | undefined {
  const stored = useDailyResults(date)?.find(({ id }) => id === projection.id);
  return stored && <DailyShare date={date} result={stored} />;
}

/** For the end of a match. It shows nothing unless that was a daily deal. */
export function DailyResult({ projection }: Props): ReactElement | null {
  const date = dateOf(projection.mode);
  return date && projection.result ? <Finished projection={projection} date={date} /> : null;
}
