import { formatLink, formatRecord, type MatchRecord } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { Download } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { addressOf } from '../../ui/address.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { downloadJson } from '../../ui/download.ts';

interface Props {
  readonly record: MatchRecord;
  /** The match's. Until its first hand has ended, the record does not hold it. */
  readonly seal?: string;
}

export function ShareButtons({ record, seal = record.hands[0]?.seal }: Props): ReactElement {
  const { t } = useLingui();
  const link = useMemo(() => formatLink(addressOf(), record), [record]);
  const isOpened = record.hands.length > 0;
  const file = isOpened ? record : { ...record, seal };
  const name = `boneyard-${seal?.slice(0, 8) ?? 'match'}.json`;
  return (
    <div className="buttons">
      <button className="quiet" onClick={() => downloadJson(name, formatRecord(file))}>
        <Download />
        <Trans>Download record</Trans>
      </button>
      {isOpened && <CopyButton label={t`Copy link`} text={link} />}
    </div>
  );
}
