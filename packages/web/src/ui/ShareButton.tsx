import { Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { CopyButton } from './CopyButton.tsx';

interface Props {
  readonly label: string;
  readonly text: string;
}

/** Opens the device's share sheet. Where there is none, it copies, and says so. */
export function ShareButton({ label, text }: Props): ReactElement {
  if (!navigator.canShare?.({ text })) return <CopyButton label={label} text={text} />;
  return (
    // Closing the sheet without a choice rejects.
    <button className="quiet" onClick={() => void navigator.share({ text }).catch(() => {})}>
      <Share2 /> {label}
    </button>
  );
}
