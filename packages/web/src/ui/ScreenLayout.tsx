import { useLingui } from '@lingui/react/macro';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useBack } from './back.ts';
import './ScreenLayout.css';

interface Props {
  /** For `data-state`. */
  readonly state: string;
  /** Given to a screen whose scene fills whatever room the sheet leaves. */
  readonly className?: string;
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

/** The frame of every screen but the menu and the table: the felt, and a sheet near the thumb. */
export function ScreenLayout(props: Props): ReactElement {
  const { state, className, title, onLeave, tools, scene, footer, children } = props;
  const { t } = useLingui();
  useBack(onLeave, 'screen');
  return (
    <main className={className ? `screen filled ${className}` : 'screen'} data-state={state}>
      <header>
        <button className="icon" aria-label={t`Menu`} onClick={onLeave}>
          <ChevronLeft />
        </button>
        <h1>{title}</h1>
        {tools && <div className="tools">{tools}</div>}
      </header>
      <div className="screen-scene">{scene}</div>
      <div className="screen-sheet">
        {children}
        {footer && <div className="screen-foot">{footer}</div>}
      </div>
    </main>
  );
}
