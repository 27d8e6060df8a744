import { useLingui } from '@lingui/react/macro';
import { memo, useDeferredValue, useState, type ReactElement } from 'react';
import { describeHand, describeTable } from './commentary.ts';
import type { SituationProps } from './situation.ts';

const Log = memo(function Log({ situation }: SituationProps): ReactElement {
  const { t } = useLingui();
  return (
    <div className="unseen" role="log" aria-label={t`This hand so far`}>
      {describeHand(situation).map((text, index) => (
        <p key={`${situation.hand.number} ${index} ${text}`}>{text}</p>
      ))}
    </div>
  );
});

/** A screen reader speaks each line as it is added to the log, and the whole table on request. */
export function Announcer({ situation }: SituationProps): ReactElement {
  const { t } = useLingui();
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
      <Log situation={useDeferredValue(situation)} />
    </>
  );
}
