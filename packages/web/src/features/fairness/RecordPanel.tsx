import { replayRecord, type MatchRecord } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import { Panel } from '../../ui/Panel.tsx';
import { Claims } from './Explanation.tsx';
import { SealAndCut } from './Fingerprint.tsx';
import { OpenedHand } from './OpenedHand.tsx';
import { RecordFacts } from './RecordFacts.tsx';
import { ShareButtons } from './ShareButtons.tsx';
import { VerdictNote } from './VerdictNote.tsx';

interface Props {
  readonly record: MatchRecord;
  /** The reader's own seat, for one of their past matches. Someone else's record has no "You". */
  readonly seat?: number;
  /** Known of the reader's own past matches. A record does not show a match given up between hands. */
  readonly hasEnded: boolean;
  readonly onReview: () => void;
  readonly onClose: () => void;
}

/** A record from a file, a link or the statistics. The verdict comes first. */
export function RecordPanel({ record, seat, hasEnded, onReview, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const [first] = record.hands;
  const canReview = useMemo(() => first && !replayRecord(record).problem, [record, first]);
  const review = (
    <div className="buttons">
      <button className="primary" onClick={onReview}>
        {t`Review`}
      </button>
    </div>
  );
  return (
    <Panel title={t`Match record`} onClose={onClose} footer={canReview && review}>
      <VerdictNote record={record} seat={seat} />
      <RecordFacts record={record} hasEnded={hasEnded} seat={seat} />
      <SealAndCut seal={first?.seal} cut={record.cut} isPublic={record.public} />
      <ShareButtons record={record} />
      {first && <OpenedHand record={record} seat={seat} />}
      <Claims />
    </Panel>
  );
}
