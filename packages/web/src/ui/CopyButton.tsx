import { Check, Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';

interface Props {
  readonly label: string;
  readonly text: string;
  readonly iconOnly?: boolean;
}

/** A page on plain http has no clipboard, so there the text is shown to be copied by hand. */
export function CopyButton({ label, text, iconOnly }: Props): ReactElement {
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      prompt(label, text);
    }
  };
  return (
    <button className={iconOnly ? 'icon' : 'quiet'} aria-label={label} onClick={() => void copy()}>
      {copied === text ? <Check /> : <Copy />}
      {!iconOnly && label}
      <output className="unseen">{copied === text && 'Copied'}</output>
    </button>
  );
}
