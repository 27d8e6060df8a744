import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { openPanel } from './panels.ts';

interface Props {
  readonly label: string;
  readonly onFile: (file: File) => Promise<void>;
}

export function FileButton({ label, onFile }: Props): ReactElement {
  return (
    <label className="button quiet">
      <Upload />
      {label}
      <input
        type="file"
        className="unseen"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (!file) return;
          void onFile(file)
            .catch((error: Error) =>
              openPanel({ name: 'trouble', message: `${file.name}: ${error.message}` }),
            )
            .finally(() => (target.value = ''));
        }}
      />
    </label>
  );
}
