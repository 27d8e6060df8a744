import { seatFragment } from '@boneyard/client';
import { freshRoomSecret, TICKET_TIME } from '@boneyard/dealer/room';
import { hash } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { startTransition, useActionState, useEffect, type ReactElement } from 'react';
import { addressOf } from '../../ui/address.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useRoom, useServerTime } from './context.ts';
import { LinkBox } from './LinkBox.tsx';
import { formatCountdown } from './people.ts';
import { QrCode } from './QrCode.tsx';

export function MovePanel({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { view, kept, isOffline, ask } = useRoom();
  const now = useServerTime();
  const [made, make, isMaking] = useActionState(async () => {
    const secret = freshRoomSecret();
    if (!(await ask({ type: 'offerMove', hash: hash(secret) }))) return undefined;
    const link = addressOf(seatFragment({ room: view.id, secret, notes: kept.notes }));
    return { link, until: now + TICKET_TIME };
  }, undefined);
  useEffect(() => startTransition(make), [make]);
  const time = formatCountdown((made?.until ?? 0) - now);
  return (
    <Panel title={t`Move to another device`} onClose={onClose}>
      <p>
        <Trans>
          Open this on your other device. <b>Show it to nobody else:</b> whoever opens it gets your
          seat and your tiles.
        </Trans>
      </p>
      {made && made.until > now ? (
        <>
          <QrCode text={made.link} label={t`Your seat’s link as a QR code`} />
          <LinkBox
            label={t`Link to your seat`}
            link={made.link}
            message={t`For my other device only: this link moves my seat.`}
          />
          <p className="aside">{t`It works once, and lapses in ${time}.`}</p>
        </>
      ) : (
        <GuardedButton
          className="primary"
          disabled={isOffline || isMaking}
          onClick={() => startTransition(make)}
        >
          <Trans>Make a new link</Trans>
        </GuardedButton>
      )}
    </Panel>
  );
}
