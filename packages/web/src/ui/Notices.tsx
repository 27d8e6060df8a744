import { useSelector } from '@xstate/store-react';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { notices } from '../storage/notices.ts';

export function Notices(): ReactElement {
  const shown = useSelector(notices, (all) => all);
  return (
    <div role="alert" className="notices">
      {shown.map((text) => (
        <p key={text}>
          {text}
          <button
            className="icon"
            aria-label="Dismiss"
            onClick={() => notices.set(shown.filter((other) => other !== text))}
          >
            <X />
          </button>
        </p>
      ))}
    </div>
  );
}
