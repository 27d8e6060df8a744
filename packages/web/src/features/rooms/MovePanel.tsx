import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { seatFragment } from '../../services/rooms/links.ts';
import { addressOf } from '../../ui/address.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useRoom } from './context.ts';
import { LinkBox } from './LinkBox.tsx';
import { QrCode } from './QrCode.tsx';

export function MovePanel({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { view, kept } = useRoom();
  // Made once, since a code that changed with every play could not be scanned.
  const [link] = useState(() =>
    addressOf(seatFragment({ room: view.id, secret: kept.secret, notes: kept.notes })),
  );
  return (
    <Panel title={t`Move to another device`} onClose={onClose}>
      <p>
        <Trans>
          Open this on your other device. <b>Show it to nobody else:</b> whoever opens it gets your
          seat and your tiles.
        </Trans>
      </p>
      <QrCode text={link} label={t`Your seat’s link as a QR code`} />
      <LinkBox label={t`Link to your seat`} link={link} />
    </Panel>
  );
}
