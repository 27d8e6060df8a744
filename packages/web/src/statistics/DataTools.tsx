import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSend, useSettings } from '../machine/context.ts';
import { OpenRecordButton } from '../review/OpenRecordButton.tsx';
import { eraseData, formatBackup, readBackup } from '../storage/backup.ts';
import { addResults, results } from '../storage/statistics.ts';
import { downloadJson } from '../ui/download.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { counted } from '../ui/words.ts';

export function DataTools(): ReactElement {
  const settings = useSettings();
  const send = useSend();
  const [news, setNews] = useState('');
  const [doubting, setDoubting] = useState(false);
  const importData = async (file: File): Promise<void> => {
    const backup = await readBackup(file);
    const before = results.get().length;
    addResults(backup.results);
    send({ type: 'settings', changes: { target: undefined, ...backup.settings } });
    setNews(`Imported the settings and ${counted(results.get().length - before, 'new result')}.`);
  };
  const erase = (): void => {
    eraseData();
    setDoubting(false);
    setNews('Erased.');
  };
  return (
    <section>
      <h3>Your data</h3>
      <p className="aside">It is all on this device, and nowhere else.</p>
      <div className="buttons">
        <OpenRecordButton />
        <button
          className="quiet"
          onClick={() => downloadJson('boneyard-data.json', formatBackup(settings, results.get()))}
        >
          <Download /> Export
        </button>
        <FileButton label="Import" onFile={importData} />
        <button className="quiet" aria-expanded={doubting} onClick={() => setDoubting(!doubting)}>
          <Trash2 /> Erase
        </button>
      </div>
      {doubting && (
        <div className="buttons">
          <p className="wrong">Every result and past match will be gone for good.</p>
          <button className="quiet" onClick={erase}>
            Yes, erase all
          </button>
        </div>
      )}
      <output>{news}</output>
    </section>
  );
}
