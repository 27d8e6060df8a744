import { useLingui } from '@lingui/react/macro';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import type { Situation } from './situation.ts';

interface Props<S> {
  readonly situation: S;
  /** One line for each thing that has happened. */
  readonly describeHand: (situation: S) => string[];
  readonly describeTable: (situation: S) => string;
}

/** A screen reader speaks each line as it is added to the log, and the whole table on request. */
export function Announcer<S extends Situation>({
  situation,
  describeHand,
  describeTable,
}: Props<S>): ReactElement {
  const { t, i18n } = useLingui();
  const settled = useDeferredValue(situation);
  const { locale } = i18n;
  const lines = useMemo(
    () => (locale ? describeHand(settled) : []),
    [describeHand, settled, locale],
  );
  const [asked, setAsked] = useState<{ times: number; revision: number; seat?: number }>();
  const { revision, seat } = situation;
  // What was read out goes with the position, so a shared device keeps nobody's tiles in the page.
  const isCurrent = asked?.revision === revision && asked.seat === seat;
  return (
    <>
      <button
        className="on-focus"
        onClick={() => setAsked({ times: (asked?.times ?? 0) + 1, revision, seat })}
      >
        {t`Read the table`}
      </button>
      <output className="unseen">
        {isCurrent && <span key={asked.times}>{describeTable(situation)}</span>}
      </output>
      <div className="unseen" role="log" aria-label={t`This hand so far`}>
        {lines.map((text, index) => (
          <p key={`${settled.hand.number} ${index} ${text}`}>{text}</p>
        ))}
      </div>
    </>
  );
}
