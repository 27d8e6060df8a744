import { roomFragment, type Reply, type Trouble } from '@boneyard/client';
import { nameRefusal, tidyName } from '@boneyard/dealer/room';
import { tableOf } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { Globe, Link, Smartphone } from 'lucide-react';
import { useState, useTransition, type ReactElement } from 'react';
import { tableName } from '../../i18n/tables.ts';
import { createRoom, findGame, joinRoom } from '../../services/rooms/requests.ts';
import { offersOpenTables } from '../../services/rooms/socket.ts';
import { changeSettings, useSettings } from '../../services/settings.ts';
import { keepSuggestedChoice } from '../../services/storage/settings.ts';
import { Panel } from '../../ui/Panel.tsx';
import { CodeField } from './CodeField.tsx';
import './FriendsPanel.css';
import { NameField } from './NameField.tsx';
import { OpenTables } from './OpenTables.tsx';
import { termsOf } from './terms.ts';
import { troubleText } from './troubles.ts';

interface Props {
  readonly onRoom: (fragment: string) => void;
  readonly onDevice: () => void;
  readonly onClose: () => void;
}

type Way = 'friends' | 'strangers';

/** The ways to play with people, at the table that the menu has chosen. */
export function FriendsPanel({ onRoom, onDevice, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const { table, house, target, level } = settings;
  const setup = { table, house, target, level };
  const [name, setName] = useState(settings.name);
  const [troubles, setTroubles] = useState<Partial<Record<Way, Trouble>>>({});
  const [isAsking, startAsking] = useTransition();
  const isDisabled = isAsking || nameRefusal(name) !== undefined;

  function enter(way: Way, ask: () => Promise<Reply<{ room: string }>>): void {
    startAsking(async () => {
      const reply = await ask();
      if (reply.refusal) return setTroubles({ [way]: reply.refusal });
      void changeSettings({ name: tidyName(name) });
      void keepSuggestedChoice();
      onRoom(roomFragment(reply.room));
    });
  }
  async function join(room: string): Promise<Reply<{ room: string }>> {
    const refusal = await joinRoom(room, name, true);
    return refusal ? { refusal } : { room };
  }
  const create = (): void => enter('friends', () => createRoom(name, setup));
  const alertOf = (way: Way): ReactElement => (
    <p className="wrong" role="alert">
      {troubles[way] && !isAsking && troubleText(troubles[way])}
    </p>
  );

  return (
    <Panel title={t`Play with friends`} className="friends" onClose={onClose}>
      <p className="aside">
        {tableName(tableOf(settings))} · {termsOf(settings)}
      </p>
      <form id="create-room" action={create}>
        <NameField label={t`Your name`} value={name} onChange={setName} />
      </form>
      <section>
        <h3>
          <Link /> <Trans>Each on their own phone</Trans>
        </h3>
        <p>
          <Trans>Send a link. Nobody needs an account, and computers fill the empty seats.</Trans>
        </p>
        {alertOf('friends')}
        <button className="primary" form="create-room" disabled={isDisabled}>
          <Trans>Create room</Trans>
        </button>
        <CodeField onRoom={onRoom} />
      </section>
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
      {offersOpenTables() && (
        <section className="strangers">
          <h3>
            <Globe /> <Trans>Open tables</Trans>
          </h3>
          <p>
            <Trans>Names at an open table are public.</Trans>
          </p>
          <button
            className="quiet"
            disabled={isDisabled}
            onClick={() => enter('strangers', () => findGame(name, setup))}
          >
            <Trans>Find a game</Trans>
          </button>
          {alertOf('strangers')}
          <OpenTables
            isDisabled={isDisabled}
            onJoin={(room) => enter('strangers', () => join(room))}
          />
        </section>
      )}
    </Panel>
  );
}
