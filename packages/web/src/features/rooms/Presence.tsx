import { personIn, type ShownPerson } from '@boneyard/dealer/room';
import { Bot, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRoom } from './context.ts';
import { isHere, statusOf } from './people.ts';
import './Presence.css';

/** A dot for someone who is connected. The other states differ in shape, not just in colour. */
export function Presence({ person }: { readonly person: ShownPerson }): ReactElement {
  const room = useRoom();
  const status = statusOf(person, room);
  const offline = person.id === room.me.id ? <WifiOff /> : <i className="unknown" />;
  const online =
    person.absence || (person.isBot && isHere(person)) ? (
      <Bot />
    ) : isHere(person) ? (
      <i />
    ) : (
      <WifiOff />
    );
  return (
    <span className="presence" role="img" aria-label={status} title={status}>
      {room.isOffline ? offline : online}
    </span>
  );
}

export function SeatPresence({ seat }: { readonly seat: number }): ReactElement | undefined {
  const person = personIn(useRoom().view, seat);
  return person && <Presence person={person} />;
}
