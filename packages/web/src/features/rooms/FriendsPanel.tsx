import { nameRefusal, tidyName } from '@boneyard/dealer/room';
import { tableOf } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { Link, Smartphone } from 'lucide-react';
import { useActionState, useState, type ReactElement } from 'react';
import { tableName } from '../../i18n/tables.ts';
import { roomFragment } from '../../services/rooms/links.ts';
import { createRoom } from '../../services/rooms/requests.ts';
import type { Trouble } from '../../services/rooms/socket.ts';
import { changeSettings, useSettings } from '../../services/settings.ts';
import { keepSuggestedChoice } from '../../services/storage/settings.ts';
import { Panel } from '../../ui/Panel.tsx';
import './FriendsPanel.css';
import { NameField } from './NameField.tsx';
import { termsOf } from './terms.ts';
import { troubleText } from './troubles.ts';

interface Props {
  readonly onRoom: (fragment: string) => void;
  readonly onDevice: () => void;
  readonly onClose: () => void;
}

/** The two ways to play with people, at the table that the menu has chosen. */
export function FriendsPanel({ onRoom, onDevice, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const { table, house, target, level } = settings;
  const [name, setName] = useState(settings.name);
  const [trouble, create, isCreating] = useActionState(async (): Promise<Trouble | undefined> => {
    const reply = await createRoom(name, { table, house, target, level });
    if (reply.refusal) return reply.refusal;
    void changeSettings({ name: tidyName(name) });
    void keepSuggestedChoice();
    onRoom(roomFragment(reply.room));
    return undefined;
  }, undefined);
  return (
    <Panel title={t`Play with friends`} className="friends" onClose={onClose}>
      <p className="aside">
        {tableName(tableOf(settings))} · {termsOf(settings)}
      </p>
      <form action={create}>
        <h3>
          <Link /> <Trans>Each on their own phone</Trans>
        </h3>
        <p>
          <Trans>Send a link. Nobody needs an account, and computers fill the empty seats.</Trans>
        </p>
        <NameField label={t`Your name`} value={name} onChange={setName} />
        <p className="wrong" role="alert">
          {trouble && !isCreating && troubleText(trouble)}
        </p>
        <button className="primary" disabled={isCreating || nameRefusal(name) !== undefined}>
          <Trans>Create room</Trans>
        </button>
      </form>
      <section>
        <h3>
          <Smartphone /> <Trans>One phone, passed round</Trans>
        </h3>
        <p>
          <Trans>Tiles stay hidden between turns. It works offline.</Trans>
        </p>
        <button className="quiet" onClick={onDevice}>
          <Trans>Share this device</Trans>
        </button>
      </section>
    </Panel>
  );
}
