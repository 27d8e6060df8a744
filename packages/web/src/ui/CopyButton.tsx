import { Trans, useLingui } from '@lingui/react/macro';
import { Check, Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Panel } from './Panel.tsx';

interface Props {
  readonly label: string;
  readonly text: string;
  readonly iconOnly?: boolean;
}

/** A page on plain http has no clipboard, so there the whole text is shown, to be copied by hand. */
export function CopyButton({ label, text, iconOnly }: Props): ReactElement {
  const { t } = useLingui();
  const [copied, setCopied] = useState<string>();
  const [isShown, setShown] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      setShown(true);
    }
  };
  return (
    <>
      <button
        className={iconOnly ? 'icon' : 'quiet'}
        aria-label={label}
        onClick={() => void copy()}
      >
        {copied === text ? <Check /> : <Copy />}
        {!iconOnly && label}
        <output className="unseen">{copied === text && t`Copied`}</output>
      </button>
      {isShown && (
        <Panel title={label} onClose={() => setShown(false)}>
          <p>
            <Trans>
              The page cannot reach the clipboard here. Tap the text to select it, then copy it.
            </Trans>
          </p>
          <textarea
            readOnly
            rows={6}
            aria-label={label}
            value={text}
            onFocus={({ target }) => target.select()}
          />
        </Panel>
      )}
    </>
  );
}
