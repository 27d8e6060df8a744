import { isSpent, type Trouble } from '@boneyard/client';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { troubleText } from '../../features/rooms/troubles.ts';
import { Card } from './Card.tsx';
import { ScreenLayout } from '../../ui/ScreenLayout.tsx';

interface Props {
  readonly onLeave: () => void;
}

export function Opening({ isOffline, onLeave }: Props & { isOffline?: boolean }): ReactElement {
  const { t } = useLingui();
  const text = isOffline
    ? t`The server cannot be reached. Still trying: nothing is lost.`
    : t`Opening the room…`;
  return (
    <ScreenLayout
      state="connecting"
      title="Boneyard"
      onLeave={onLeave}
      scene={<Card />}
      footer={<output>{text}</output>}
    />
  );
}

interface ShutOutProps extends Props {
  readonly trouble: Trouble;
  readonly onRetry: () => void;
  readonly onReload: () => void;
}

/** Why the room cannot be entered, and the way on. */
export function ShutOut({ trouble, onRetry, onReload, onLeave }: ShutOutProps): ReactElement {
  const { t } = useLingui();
  const needsReload = trouble.code === 'oldPage' || trouble.code === 'malformed';
  const isFinal = ['badLink', 'noRoom', 'noServer'].includes(trouble.code);
  const again = isSpent(trouble) ? t`Open the room again` : t`Try again`;
  return (
    <ScreenLayout
      state="shutOut"
      title="Boneyard"
      onLeave={onLeave}
      scene={<Card />}
      footer={
        <div className="buttons">
          <button className={isFinal ? 'primary' : 'quiet'} onClick={onLeave}>
            <Trans>Back to the menu</Trans>
          </button>
          {!isFinal && (
            <button className="primary" onClick={needsReload ? onReload : onRetry}>
              {needsReload ? t`Reload` : again}
            </button>
          )}
        </div>
      }
    >
      <p role="alert">{troubleText(trouble)}</p>
    </ScreenLayout>
  );
}
