import { useLingui } from '@lingui/react/macro';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useBack } from '../../ui/back.ts';
import './LobbyLayout.css';

interface Props {
  /** For `data-state`. */
  readonly state: string;
  readonly title: string;
  readonly onLeave: () => void;
  /** Beside the title. */
  readonly tools?: ReactNode;
  /** What stands on the felt. */
  readonly scene: ReactNode;
  /** Stays in view when the rest must scroll. */
  readonly footer?: ReactNode;
  readonly children?: ReactNode;
}

/** The frame of every screen before a match among people: the felt, and a sheet near the thumb. */
export function LobbyLayout(props: Props): ReactElement {
  const { state, title, onLeave, tools, scene, footer, children } = props;
  const { t } = useLingui();
  useBack(onLeave, 'screen');
  return (
    <main className="lobby" data-state={state}>
      <header>
        <button className="icon" aria-label={t`Menu`} onClick={onLeave}>
          <ChevronLeft />
        </button>
        <h1>{title}</h1>
        {tools && <div className="tools">{tools}</div>}
      </header>
      <div className="lobby-scene">{scene}</div>
      <div className="lobby-sheet">
        {children}
        {footer && <div className="lobby-foot">{footer}</div>}
      </div>
    </main>
  );
}
