import { useLingui } from '@lingui/react/macro';
import { Check, Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { notify } from './notify.ts';

interface Props {
  readonly label: string;
  readonly text: string;
  readonly iconOnly?: boolean;
}

/** Unlike the Clipboard API, this works over plain http, which is how a home server is reached. */
function copyText(text: string, button: HTMLElement): boolean {
  const box = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  box.className = 'unseen';
  // Beside the button, since nothing outside an open dialog can be selected.
  button.after(box);
  box.select();
  const isCopied = document.execCommand('copy');
  box.remove();
  button.focus();
  return isCopied;
}

export function CopyButton({ label, text, iconOnly }: Props): ReactElement {
  const { t } = useLingui();
  const [copied, setCopied] = useState<string>();
  return (
    <button
      className={iconOnly ? 'icon' : 'quiet'}
      aria-label={label}
      onClick={({ currentTarget }) =>
        copyText(text, currentTarget)
          ? setCopied(text)
          : notify(t`This browser does not let the page copy.`)
      }
    >
      {copied === text ? <Check /> : <Copy />}
      {!iconOnly && (copied === text ? t`Copied` : label)}
      <output className="unseen">{copied === text && t`Copied`}</output>
    </button>
  );
}
