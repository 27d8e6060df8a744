import { useLingui } from '@lingui/react/macro';
import { X } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useBack } from './back.ts';
import { Notices } from './Notices.tsx';
import './Panel.css';

interface Props {
  readonly title: string;
  /** Called by the Close button, Escape and Back. */
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly className?: string;
  /** Stays in view under the scrolling body. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

function showModal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  dialog.showModal();
  dialog.querySelector('h2')!.focus();
  return () => {
    dialog.close();
    opener?.focus();
  };
}

/** A modal sheet. One panel may be rendered inside or beside another, and then lies over it. */
export function Panel({
  title,
  onClose,
  wide,
  className = '',
  footer,
  children,
}: Props): ReactElement {
  const { t } = useLingui();
  const heading = useId();
  useBack(onClose);
  return (
    <dialog
      className={`panel ${wide ? 'wide' : ''} ${className}`}
      aria-labelledby={heading}
      ref={showModal}
      onCancel={(event) => {
        // The cancel events of a file input and of an inner panel reach here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="panel-head">
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        <button className="icon" aria-label={t`Close`} onClick={onClose}>
          <X />
        </button>
      </div>
      <Notices />
      <div className="panel-body" tabIndex={0} role="group" aria-labelledby={heading}>
        {children}
      </div>
      {footer && <div className="panel-foot">{footer}</div>}
    </dialog>
  );
}
