import { Trans, useLingui } from '@lingui/react/macro';
import { Share2 } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { CopyButton } from '../../ui/CopyButton.tsx';
import './LinkBox.css';

interface Props {
  readonly label: string;
  readonly link: string;
  /** The words that are shared with it. */
  readonly message: string;
  /** Further buttons. */
  readonly children?: ReactNode;
}

/** A link to pass on. Only a page on https or localhost can open the device's share sheet. */
export function LinkBox({ label, link, message, children }: Props): ReactElement {
  const { t } = useLingui();
  const id = useId();
  const share = (): void => {
    // It rejects when the sheet is closed with no choice.
    navigator.share({ text: message, url: link }).catch(() => {});
  };
  return (
    <div className="labelled link-box">
      <label htmlFor={id}>{label}</label>
      <input id={id} type="text" readOnly value={link} onFocus={({ target }) => target.select()} />
      <div className="buttons">
        {'share' in navigator && (
          <button className="quiet" onClick={share}>
            <Share2 /> <Trans>Share</Trans>
          </button>
        )}
        <CopyButton label={t`Copy`} text={link} />
        {children}
      </div>
    </div>
  );
}
