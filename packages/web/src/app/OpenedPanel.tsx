import { formatLink, parseLink, type MatchRecord } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { DailyPanel } from '../features/daily/DailyPanel.tsx';
import { DAILY_MARK } from '../features/daily/link.ts';
import { RecordPanel } from '../features/fairness/RecordPanel.tsx';
import { errorText } from '../i18n/problems.ts';
import type { MatchRequest } from '../match/connections/local.ts';
import { resultSchema, type Result } from '../services/storage/result.ts';
import { recordIn } from '../services/storage/records.ts';
import { useLive } from '../services/storage/transact.ts';
import { useFragment } from '../ui/back.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { lazyNamed } from '../ui/lazy-named.ts';
import { Panel } from '../ui/Panel.tsx';
import { closeOpened, type Opened } from './links.ts';
import { start } from './navigation.ts';
import { shownBeforeReload } from './session.ts';

const ReviewPanel = lazyNamed('ReviewPanel', () => import('../features/review/ReviewPanel.tsx'));

const LinkedLesson = lazyNamed(
  'LinkedLesson',
  () => import('../features/lessons/LinkedLesson.tsx'),
);

function startAndClose(request: MatchRequest): void {
  void start(request).then(closeOpened);
}

function Refusal({ children }: { readonly children: ReactNode }): ReactElement {
  const { t } = useLingui();
  return (
    <Panel title={t`That could not be opened`} onClose={closeOpened}>
      <p role="alert">{children}</p>
    </Panel>
  );
}

function OpenedRecord({
  record,
  result,
}: {
  readonly record: MatchRecord;
  readonly result?: Result;
}): ReactElement {
  const seat = result?.seat;
  const [isReviewed, setReviewed] = useState(false);
  const closeReview = (): void => setReviewed(false);
  useFragment(useMemo(() => formatLink('', record), [record]));
  return (
    <>
      <RecordPanel
        record={record}
        seat={seat}
        hasEnded={result !== undefined}
        onReview={() => setReviewed(true)}
        onClose={closeOpened}
      />
      <Deferred onClose={closeReview}>
        {isReviewed && (
          <ReviewPanel record={record} seat={seat} onStart={startAndClose} onClose={closeReview} />
        )}
      </Deferred>
    </>
  );
}

function readLink(fragment: string): { record: MatchRecord } | { error: unknown } {
  try {
    return { record: parseLink(fragment) };
  } catch (error) {
    return { error };
  }
}

/** A reload opens one of the player's own past matches from its link, which does not say whose it is. */
function useOwnResult(seal?: string): { result?: Result } | undefined {
  const id = shownBeforeReload('past match');
  return useLive(`own ${id} ${seal}`, ['results'], async (entries) =>
    id && (await recordIn(entries, id))?.hands[0]?.seal === seal
      ? { result: await entries.get('results', id, resultSchema) }
      : {},
  );
}

function OpenedLink({ fragment }: { readonly fragment: string }): ReactElement | undefined {
  const read = useMemo(() => readLink(fragment), [fragment]);
  const own = useOwnResult('record' in read ? read.record.hands[0]?.seal : undefined);
  return 'record' in read ? (
    own && <OpenedRecord record={read.record} result={own.result} />
  ) : (
    <Refusal>{errorText(read.error)}</Refusal>
  );
}

function OpenedDaily({ text }: { readonly text: string }): ReactElement {
  // People paste the punctuation after a link with it.
  const date = /^\d{4}-\d\d-\d\d(?!\w)/.exec(text)?.[0];
  useFragment(DAILY_MARK + text);
  if (date && new Date(date).toJSON()?.startsWith(date)) {
    return <DailyPanel date={date} onStart={startAndClose} onClose={closeOpened} />;
  }
  return (
    <Refusal>
      <Trans>This link has no date like 2027-01-31.</Trans>
    </Refusal>
  );
}

export function OpenedPanel({ what }: { readonly what: Opened }): ReactElement {
  switch (what.kind) {
    case 'daily':
      return <OpenedDaily key={what.date} text={what.date} />;
    case 'link':
      return <OpenedLink key={what.fragment} fragment={what.fragment} />;
    case 'lesson':
      return (
        <LinkedLesson
          key={what.fragment}
          fragment={what.fragment}
          onStart={startAndClose}
          onClose={closeOpened}
        />
      );
    case 'record':
      return <OpenedRecord record={what.record} result={what.result} />;
  }
}
