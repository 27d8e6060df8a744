// What a room adds to the table's options and results.

import { ownersOf } from '@boneyard/dealer';
import { isPlaying, type ShownPerson } from '@boneyard/dealer/room';
import { sideOf, tableOf } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { Armchair, Check, LogOut, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { sideName } from '../../i18n/names.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import './AtTable.css';
import { CheckedLine } from './Checks.tsx';
import { useRoom, useServerTime, type Room } from './context.ts';
import { rematchAdvice } from './next-match.ts';
import { formatCountdown, isHere, namesOf } from './people.ts';

function awaitedIn({ view }: Room): ShownPerson[] {
  return view.people.filter((person) => isPlaying(person) && !view.ready.includes(person.id));
}

export function RoomOptions(): ReactElement {
  const { open } = useRoom();
  return (
    <div className="list">
      <button onClick={() => open('people')}>
        <Users /> <Trans>In this room</Trans>
      </button>
      <button onClick={() => open('leave')}>
        <LogOut /> <Trans>Leave the room</Trans>
      </button>
    </div>
  );
}

export function WaitingForHand(): ReactElement {
  const { t } = useLingui();
  const room = useRoom();
  const now = useServerTime();
  const names = namesOf(awaitedIn(room).filter(isHere));
  const { deadline } = room.view;
  return (
    <span>
      {names ? t`Waiting for ${names}…` : t`Waiting for the others…`}{' '}
      {deadline !== undefined && <span role="timer">{formatCountdown(deadline - now)}</span>}
    </span>
  );
}

function Tally(): ReactElement {
  const { t } = useLingui();
  const { tally, match } = useRoom().view;
  const table = tableOf(match!);
  const { seat } = match!;
  const first = sideOf(table, seat ?? 0);
  const sides = tally.map((_, index) => (first + index) % tally.length);
  return (
    <div className="tally" role="group" aria-label={t`Matches won`}>
      <small>{t`Matches won`}</small>
      {sides.map((side) => (
        <span key={side}>
          <bdi>{sideName(table, ownersOf(match!), side, seat)}</bdi> <b>{tally[side]}</b>
        </span>
      ))}
    </div>
  );
}

export function ResultNote(): ReactElement | undefined {
  const { t } = useLingui();
  const room = useRoom();
  const { view, me, isHost, ask } = room;
  if (!view.match?.result) return undefined;
  const ready = view.people.filter(({ id }) => view.ready.includes(id));
  const names = namesOf(ready.includes(me) ? awaitedIn(room) : ready);
  const votes = ready.includes(me) ? t`Waiting for ${names}…` : t`Ready for a rematch: ${names}`;
  return (
    <div className="room-result">
      <Tally />
      <CheckedLine />
      <output>{names ? votes : isPlaying(me) && rematchAdvice(view)}</output>
      {isHost && (
        <GuardedButton className="badge" onClick={() => void ask({ type: 'toLobby' })}>
          <Armchair /> <Trans>Change the table or the seats</Trans>
        </GuardedButton>
      )}
    </div>
  );
}

/** A vote: the rematch starts once everyone in a seat has asked for it. */
export function RematchButton(): ReactElement | undefined {
  const { view, me, ask } = useRoom();
  const hasAsked = view.ready.includes(me.id);
  if (!isPlaying(me)) return undefined;
  return (
    <button
      className="primary"
      data-next=""
      aria-disabled={hasAsked}
      onClick={() => void (hasAsked || ask({ type: 'rematch' }))}
    >
      {hasAsked && <Check />} <Trans>Rematch</Trans>
    </button>
  );
}
