import { isPlaying, type ShownPerson } from '@boneyard/dealer/room';
import { Trans, useLingui } from '@lingui/react/macro';
import { LogOut, MonitorSmartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { Panel } from '../../ui/Panel.tsx';
import { useRoom, useServerTime } from './context.ts';
import { Invite } from './Invite.tsx';
import { offersAbout, type Offer } from './news.ts';
import { formatCountdown, graceLeft, isHere, nameOf, statusOf } from './people.ts';
import './PeoplePanel.css';
import { Presence } from './Presence.tsx';
import { Offers } from './Strip.tsx';

function PersonRow({ person }: { readonly person: ShownPerson }): ReactElement {
  const { t } = useLingui();
  const room = useRoom();
  const now = useServerTime();
  const { view, me, isHost } = room;
  const isWatching = person.seat === undefined;
  const offers: Offer[] = offersAbout(room, person, now);
  if (isHost && person !== me && (isWatching || view.phase === 'lobby')) {
    offers.push({ label: t`Remove`, command: { type: 'remove', person: person.id } });
  }
  const left = graceLeft(person, now);
  const time = formatCountdown(left);
  const isAwaited = view.phase === 'match' && isPlaying(person) && !isHere(person) && left > 0;
  const facts = [
    person === me && t`You`,
    person.id === view.host && t`Host`,
    isWatching && t`Watching`,
    isAwaited && !room.isOffline
      ? t`Away: the seat can be handed over in ${time}`
      : statusOf(person, room),
  ];
  return (
    <li>
      <Presence person={person} />
      <p>
        <bdi translate="no">{nameOf(person)}</bdi>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      <Offers offers={offers} />
    </li>
  );
}

/** Who is in the room, and all that can be done about a seat. */
export function PeoplePanel({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { view, me, open } = useRoom();
  const placeOf = ({ seat }: ShownPerson): number => seat ?? view.computers.length;
  return (
    <Panel title={t`In this room`} onClose={onClose}>
      <ul className="room-people">
        {view.people
          .toSorted((a, b) => placeOf(a) - placeOf(b))
          .map((person) => (
            <PersonRow key={person.id} person={person} />
          ))}
      </ul>
      {view.phase !== 'lobby' && <Invite />}
      <div className="list">
        {me.seat !== undefined && (
          <button onClick={() => open('move')}>
            <MonitorSmartphone /> <Trans>Move to another device</Trans>
          </button>
        )}
        <button onClick={() => open('leave')}>
          <LogOut /> <Trans>Leave the room</Trans>
        </button>
      </div>
    </Panel>
  );
}
