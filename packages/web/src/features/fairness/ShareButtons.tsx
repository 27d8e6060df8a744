import { formatLink, formatRecord, type MatchRecord } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { Download } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { addressOf } from '../../ui/address.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { downloadJson } from '../../ui/download.ts';

export function ShareButtons({ record }: { readonly record: MatchRecord }): ReactElement {
  const { t } = useLingui();
  const link = useMemo(() => formatLink(addressOf(), record), [record]);
  const seal = record.hands[0]?.seal;
  const name = `boneyard-${seal?.slice(0, 8) ?? 'match'}.json`;
  return (
    <div className="buttons">
      <button className="quiet" onClick={() => downloadJson(name, formatRecord(record))}>
        <Download />
        <Trans>Download record</Trans>
      </button>
      {seal && <CopyButton label={t`Copy link`} text={link} />}
    </div>
  );
}
