import { X } from 'lucide-react';
import { useId, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { afterAnswer, isFingerTapping } from './finger.ts';
import { closePanels } from './panels.ts';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

function showModal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  dialog.showModal();
  return () => {
    dialog.close();
    opener?.focus();
  };
}

/** Waking the page behind a dialog restyles all of it, so under a finger the panel vanishes first. */
function close({ currentTarget }: MouseEvent): void {
  if (!isFingerTapping()) return closePanels(1);
  const dialog = currentTarget.closest('dialog')!;
  dialog.classList.add('leaving');
  afterAnswer(() => dialog.open && closePanels(1));
}

export function Panel({ title, wide, children }: Props): ReactElement {
  const heading = useId();
  return (
    <dialog
      className={wide ? 'panel wide' : 'panel'}
      aria-labelledby={heading}
      ref={showModal}
      onCancel={(event) => {
        // A file input's own cancel event bubbles up to here.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        closePanels(1);
      }}
    >
      <div className="panel-head">
        <h2 id={heading}>{title}</h2>
        <button className="icon" aria-label="Close" onClick={close}>
          <X />
        </button>
      </div>
      <div className="panel-body" tabIndex={0} role="group" aria-labelledby={heading}>
        {children}
      </div>
    </dialog>
  );
}
