import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';

interface Props {
  readonly label: string;
  /** Tells the player itself when the file is no good. */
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
          if (file) void onFile(file).finally(() => (target.value = ''));
        }}
      />
    </label>
  );
}
