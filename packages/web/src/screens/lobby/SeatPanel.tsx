import { LEVELS } from '@boneyard/ai-wasm/levels';
import { personIn, type RoomCommand } from '@boneyard/dealer/room';
import { Trans, useLingui } from '@lingui/react/macro';
import { Armchair, ArrowLeftRight, Eye, UserPlus, UserX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRoom } from '../../features/rooms/context.ts';
import { nameOf } from '../../features/rooms/people.ts';
import { levelName } from '../../i18n/names.ts';
import { Choice } from '../../ui/Choice.tsx';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { Panel } from '../../ui/Panel.tsx';
import './SeatPanel.css';

interface Props {
  readonly seat: number;
  readonly onClose: () => void;
}

/** The host's say over one seat. */
export function SeatPanel({ seat, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const { view, me, ask } = useRoom();
  const holder = personIn(view, seat);
  const level = view.computers[seat];
  function choose(command: RoomCommand): void {
    void ask(command);
    onClose();
  }
  const title = holder ? nameOf(holder) : level ? t`Computer` : t`Free seat`;
  return (
    <Panel title={title} onClose={onClose}>
      {!holder && (
        <Choice<string>
          legend={t`A computer in this seat`}
          options={LEVELS}
          value={level ?? ''}
          label={levelName}
          onChange={(chosen) => void ask({ type: 'setComputer', seat, level: chosen })}
        />
      )}
      <div className="list seat-choices">
        {level && (
          <button onClick={() => choose({ type: 'setComputer', seat })}>
            <UserPlus /> <Trans>Keep it free for a friend</Trans>
          </button>
        )}
        {view.people
          .filter((person) => person !== holder)
          .map((person) => {
            const name = nameOf(person);
            const forOther = holder ? t`Swap with ${name}` : t`Seat ${name} here`;
            return (
              <button
                key={person.id}
                onClick={() => choose({ type: 'place', person: person.id, seat })}
              >
                {holder ? <ArrowLeftRight /> : <Armchair />}{' '}
                <span>{person === me ? t`Sit here` : forOther}</span>
              </button>
            );
          })}
        {holder && (
          <button onClick={() => choose({ type: 'place', person: holder.id })}>
            <Eye /> <Trans>Move to the watchers</Trans>
          </button>
        )}
        {holder && holder !== me && (
          <GuardedButton
            key={holder.id}
            onClick={() => choose({ type: 'remove', person: holder.id })}
          >
            <UserX /> <Trans>Remove from the room</Trans>
          </GuardedButton>
        )}
      </div>
    </Panel>
  );
}
