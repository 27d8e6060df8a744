import { roomFragment } from '@boneyard/client';
import { Trans, useLingui } from '@lingui/react/macro';
import { QrCode as QrIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { addressOf } from '../../ui/address.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useRoom } from './context.ts';
import { LinkBox } from './LinkBox.tsx';
import { QrCode } from './QrCode.tsx';

const OWN_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

function OwnMachineWarning(): ReactElement | undefined {
  if (!useRoom().isHost || !OWN_MACHINE.includes(location.hostname)) return undefined;
  return (
    <p className="aside">
      <Trans>
        This address opens only on this computer. For a phone to join, start the server with “--host
        0.0.0.0”, and open the address that it prints.
      </Trans>
    </p>
  );
}

export function Invite(): ReactElement {
  const { t } = useLingui();
  const link = addressOf(roomFragment(useRoom().view.id));
  const [isCodeShown, setCodeShown] = useState(false);
  return (
    <>
      <LinkBox label={t`Room link`} link={link} message={t`Come and play dominoes.`}>
        <button className="quiet" onClick={() => setCodeShown(true)}>
          <QrIcon /> <Trans>QR code</Trans>
        </button>
      </LinkBox>
      <OwnMachineWarning />
      {isCodeShown && (
        <Panel title={t`Scan to join`} onClose={() => setCodeShown(false)}>
          <QrCode text={link} label={t`The room’s link as a QR code`} />
          <OwnMachineWarning />
        </Panel>
      )}
    </>
  );
}
