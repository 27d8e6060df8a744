import type { MatchRecord } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { errorText } from '../../i18n/problems.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { reveal } from '../../ui/reveal.ts';
import './OpenRecordButton.css';
import { readRecord } from './read-record.ts';

interface Props {
  readonly onOpen: (record: MatchRecord) => void;
}

/** A refusal stays beside the button: as a notice, it would lie above the next record's verdict. */
export function OpenRecordButton({ onOpen }: Props): ReactElement {
  const { t } = useLingui();
  const [refusal, setRefusal] = useState<string>();
  const open = (file: File): Promise<void> => {
    setRefusal(undefined);
    return readRecord(file).then(onOpen, (error: unknown) => {
      const [name, why] = [file.name, errorText(error)];
      setRefusal(t`${name} could not be opened. ${why}`);
    });
  };
  return (
    <>
      <FileButton label={t`Open a record`} onFile={open} />
      {refusal && (
        <p className="wrong record-refusal" role="alert" ref={reveal}>
          {refusal}
        </p>
      )}
    </>
  );
}
