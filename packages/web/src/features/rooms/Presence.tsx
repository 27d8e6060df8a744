import { personIn, type ShownPerson } from '@boneyard/dealer/room';
import { Bot, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRoom } from './context.ts';
import { isHere, statusOf } from './people.ts';
import './Presence.css';

/** A dot for someone who is connected. The other two states differ in shape, not just in colour. */
export function Presence({ person }: { readonly person: ShownPerson }): ReactElement {
  const status = statusOf(person);
  return (
    <span className="presence" role="img" aria-label={status} title={status}>
      {person.absence ? <Bot /> : isHere(person) ? <i /> : <WifiOff />}
    </span>
  );
}

export function SeatPresence({ seat }: { readonly seat: number }): ReactElement | undefined {
  const person = personIn(useRoom().view, seat);
  return person && <Presence person={person} />;
}
