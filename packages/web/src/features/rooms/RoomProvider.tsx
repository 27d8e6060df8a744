import type { RoomSession, RoomState } from '@boneyard/client';
import type { RoomCommand, RoomView } from '@boneyard/dealer/room';
import { useState, type ReactElement, type ReactNode } from 'react';
import { notify } from '../../ui/notify.ts';
import { alarmIn } from './alarm.ts';
import { AlarmPanel } from './Checks.tsx';
import { RoomContext, type RoomPanel } from './context.ts';
import { LeavePanel } from './LeavePanel.tsx';
import { MovePanel } from './MovePanel.tsx';
import { PeoplePanel } from './PeoplePanel.tsx';
import { TalkPanel } from './Talk.tsx';
import { troubleText } from './troubles.ts';

interface Props {
  readonly session: RoomSession;
  readonly state: RoomState;
  readonly view: RoomView;
  /** Ways to keep the match's record, offered with an alarm. */
  readonly evidence: ReactNode;
  readonly onLeave: () => void;
  readonly children: ReactNode;
}

/** Gives the room to everything inside it, and holds the panels that any of them can open. */
export function RoomProvider(props: Props): ReactElement {
  const { session, state, view, evidence, onLeave, children } = props;
  const [panel, open] = useState<RoomPanel>();
  const [heard, setHeard] = useState<string>();
  const alarm = alarmIn(state.kept);
  const alarmKey = alarm && `${alarm.seal} ${alarm.code}`;
  if (alarmKey !== heard) {
    setHeard(alarmKey);
    open('alarm');
  }

  async function ask(command: RoomCommand): Promise<boolean> {
    const refusal = await session.send(command);
    // A stale command is a repeat, or was overtaken: the screen already shows what happened.
    if (refusal && refusal.code !== 'stale') notify(troubleText(refusal));
    return !refusal;
  }

  const me = view.people.find(({ id }) => id === view.you)!;
  const close = (): void => open(undefined);
  return (
    <RoomContext value={{ ...state, view, me, isHost: view.host === me.id, ask, open }}>
      {children}
      {panel === 'people' && <PeoplePanel onClose={close} />}
      {panel === 'talk' && <TalkPanel onClose={close} />}
      {panel === 'move' && <MovePanel onClose={close} />}
      {panel === 'leave' && <LeavePanel onLeft={onLeave} onClose={close} />}
      {panel === 'alarm' && alarm && (
        <AlarmPanel alarm={alarm} onClose={close}>
          {evidence}
        </AlarmPanel>
      )}
    </RoomContext>
  );
}
