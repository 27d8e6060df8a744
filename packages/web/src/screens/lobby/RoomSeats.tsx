import { personIn } from '@boneyard/dealer/room';
import { seatsOf, sideOf, tableOf, targetOf } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useRoom } from '../../features/rooms/context.ts';
import { isHere, nameOf, statusOf } from '../../features/rooms/people.ts';
import { Presence } from '../../features/rooms/Presence.tsx';
import { phraseText, useTalk } from '../../features/rooms/Talk.tsx';
import { termsOf } from '../../features/rooms/terms.ts';
import { levelName } from '../../i18n/names.ts';
import { tableName } from '../../i18n/tables.ts';
import { Deferred } from '../../ui/Deferred.tsx';
import { lazyNamed } from '../../ui/lazy-named.ts';
import { Seating, type Chair } from './Seating.tsx';
import { SeatPanel } from './SeatPanel.tsx';
import { SetupPanel } from './SetupPanel.tsx';

const HelpPanel = lazyNamed('HelpPanel', () => import('../../features/help/HelpPanel.tsx'));

/** The room's table. The host arranges it, and anyone may move to a free seat. */
export function RoomSeats(): ReactElement {
  const { t } = useLingui();
  const room = useRoom();
  const { view, me, isHost, ask } = room;
  const talk = useTalk();
  const [panel, setPanel] = useState<number | 'setup' | 'help'>();
  const close = (): void => setPanel(undefined);
  const { setup } = view;
  const table = tableOf(setup);
  const isOpen = view.phase === 'lobby';
  const arranges = isHost && isOpen;

  function chairAt(seat: number): Chair {
    const onPress = arranges ? () => setPanel(seat) : undefined;
    const person = personIn(view, seat);
    const isPartner =
      me.seat !== undefined && seat !== me.seat && sideOf(table, seat) === sideOf(table, me.seat);
    const detailOf = (...facts: (string | false)[]): string =>
      [...facts, isPartner && t`Your partner`].filter(Boolean).join(' · ');
    if (person) {
      const roles = detailOf(
        person === me && t`You`,
        person.id === view.host && t`Host`,
        person.isBot === true && t`Program`,
      );
      const said = talk.find((each) => each.person === person.id);
      const detail = (
        <>
          <Presence person={person} />
          {(isHere(person) && roles) || statusOf(person, room)}
        </>
      );
      const says = said && phraseText(said.phrase);
      return { kind: 'person', name: nameOf(person), face: person, detail, says, onPress };
    }
    const level = view.computers[seat] ?? (isOpen ? undefined : setup.level);
    if (level)
      return {
        kind: 'computer',
        name: t`Computer`,
        bot: level,
        detail: detailOf(levelName(level)),
        onPress,
      };
    const sit = (): void => void ask({ type: 'sit', seat });
    const detail = detailOf(!isHost && t`Sit here`);
    return { kind: 'free', name: t`Free seat`, detail, onPress: onPress ?? sit };
  }

  return (
    <>
      <Seating table={table} chairs={seatsOf(table).map(chairAt)} near={me.seat ?? 0}>
        <button aria-haspopup="dialog" onClick={() => setPanel(arranges ? 'setup' : 'help')}>
          <b>{tableName(table)}</b>
          <span>{termsOf(setup)}</span>
          <em>{arranges ? t`Change` : t`See the rules`}</em>
        </button>
      </Seating>
      {arranges && panel === 'setup' && <SetupPanel onClose={close} />}
      {arranges && typeof panel === 'number' && <SeatPanel seat={panel} onClose={close} />}
      <Deferred onClose={close}>
        {panel === 'help' && <HelpPanel table={table} target={targetOf(setup)} onClose={close} />}
      </Deferred>
    </>
  );
}
