import { Trans, useLingui } from '@lingui/react/macro';
import { Check, Copy, Share2 } from 'lucide-react';
import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import './LinkBox.css';

interface Props {
  readonly label: string;
  readonly link: string;
  /** Further buttons. */
  readonly children?: ReactNode;
}

/** A link to pass on. Only a page on https or localhost can open the device's share sheet. */
export function LinkBox({ label, link, children }: Props): ReactElement {
  const { t } = useLingui();
  const id = useId();
  const [isCopied, setCopied] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const copy = (): void => {
    box.current!.select();
    // Unlike the Clipboard API, this works over plain http, which is how a home server is reached.
    setCopied(document.execCommand('copy'));
  };
  const share = (): void => {
    // It rejects when the sheet is closed with no choice.
    navigator.share({ text: t`Come and play dominoes.`, url: link }).catch(() => {});
  };
  return (
    <div className="link-box">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        ref={box}
        type="text"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <div className="buttons">
        {'share' in navigator && (
          <button className="quiet" onClick={share}>
            <Share2 /> <Trans>Share</Trans>
          </button>
        )}
        <button className="quiet" onClick={copy}>
          {isCopied ? <Check /> : <Copy />}{' '}
          <span aria-live="polite">{isCopied ? t`Copied` : t`Copy`}</span>
        </button>
        {children}
      </div>
    </div>
  );
}
