import { useLingui } from '@lingui/react/macro';
import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { FileButton } from '../../ui/FileButton.tsx';
import { reveal } from '../../ui/reveal.ts';
import { erase, exportData, importData, type StatusMessage } from './data-tasks.ts';
import { PersistenceNote } from './PersistenceNote.tsx';

interface Props {
  readonly isEmpty: boolean;
  readonly onStatus: (status?: StatusMessage) => void;
  /** More buttons. */
  readonly children?: ReactNode;
}

export function DataTools({ isEmpty, onStatus, children }: Props): ReactElement {
  const { t } = useLingui();
  const [isConfirming, setConfirming] = useState(false);
  const run = async (task: Promise<StatusMessage>): Promise<void> => {
    setConfirming(false);
    onStatus({ text: t`Working…` });
    onStatus(await task);
  };
  return (
    <section>
      <h3>{t`Your data`}</h3>
      <p className="aside">{t`It is all on this device, and nowhere else.`}</p>
      <PersistenceNote isEmpty={isEmpty} />
      <div className="buttons">
        <button className="quiet" onClick={() => void run(exportData())}>
          <Download /> {t`Export`}
        </button>
        <FileButton label={t`Import`} onFile={(file) => run(importData(file))} />
        <button
          className="quiet"
          aria-expanded={isConfirming}
          onClick={() => {
            onStatus(undefined);
            setConfirming(!isConfirming);
          }}
        >
          <Trash2 /> {t`Erase`}
        </button>
        {children}
      </div>
      {isConfirming && (
        <div className="buttons" ref={reveal}>
          <p className="wrong">{t`Every result, past match and puzzle will be gone for good.`}</p>
          <button className="quiet" onClick={() => setConfirming(false)}>
            {t`No, keep them`}
          </button>
          <button className="quiet" onClick={() => void run(erase())}>
            {t`Yes, erase all`}
          </button>
        </div>
      )}
    </section>
  );
}
