import { isPlaying, isWatcher, personIn, type ShownPerson } from '@boneyard/dealer/room';
import { Trans, useLingui } from '@lingui/react/macro';
import { Bot, LogOut, MonitorSmartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { levelName } from '../../i18n/names.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useRoom, useServerTime } from './context.ts';
import { Invite } from './Invite.tsx';
import { offersAbout, offersOfSeat, type Offer } from './offers.ts';
import { formatCountdown, graceLeft, holderName, isHere, nameOf, statusOf } from './people.ts';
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
  if (isHost && person !== me && (isWatcher(person) || view.phase === 'lobby')) {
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

/** Listed only for a watcher who may ask for its seat. */
function ComputerRow({ seat }: { readonly seat: number }): ReactElement | undefined {
  const room = useRoom();
  const offers = offersOfSeat(room, seat, useServerTime());
  if (offers.length === 0 || personIn(room.view, seat)) return undefined;
  return (
    <li>
      <span className="presence">
        <Bot />
      </span>
      <p>
        <bdi>{holderName(room.view, seat)}</bdi>
        <small>{levelName(room.view.match!.seats[seat]!.computer!.bot)}</small>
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
        {view.computers.map((_, seat) => (
          <ComputerRow key={seat} seat={seat} />
        ))}
      </ul>
      {view.phase !== 'lobby' && <Invite />}
      <div className="list">
        {!isWatcher(me) && (
          <GuardedButton onClick={() => open('move')}>
            <MonitorSmartphone /> <Trans>Move to another device</Trans>
          </GuardedButton>
        )}
        <button onClick={() => open('leave')}>
          <LogOut /> <Trans>Leave the room</Trans>
        </button>
      </div>
    </Panel>
  );
}
