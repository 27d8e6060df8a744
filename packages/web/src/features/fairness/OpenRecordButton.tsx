import type { MatchRecord } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { errorText } from '../../i18n/problems.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { notify } from '../../ui/notify.ts';
import { readRecord } from './read-record.ts';

interface Props {
  readonly onOpen: (record: MatchRecord) => void;
}

export function OpenRecordButton({ onOpen }: Props): ReactElement {
  const { t } = useLingui();
  const open = (file: File): Promise<void> =>
    readRecord(file).then(onOpen, (error: unknown) => {
      const [name, why] = [file.name, errorText(error)];
      notify(t`${name} could not be opened. ${why}`);
    });
  return <FileButton label={t`Open a record`} onFile={open} />;
}
