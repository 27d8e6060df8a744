import { useLingui } from '@lingui/react/macro';
import { useSelector } from '@xstate/store-react';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dismiss, notices } from './notify.ts';
import './Notices.css';

/** The page has one, and so has each panel, since a modal dialog covers the page's. */
export function Notices(): ReactElement {
  const { t } = useLingui();
  const shown = useSelector(notices, (all) => all);
  return (
    <div role="alert" className="notices">
      {shown.map((text) => (
        <p key={text}>
          <span>{text}</span>
          <button className="icon" aria-label={t`Dismiss`} onClick={() => dismiss(text)}>
            <X />
          </button>
        </p>
      ))}
    </div>
  );
}
