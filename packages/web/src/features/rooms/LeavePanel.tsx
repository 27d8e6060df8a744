import { isWatcher } from '@boneyard/dealer/room';
import { Trans, useLingui } from '@lingui/react/macro';
import { useTransition, type ReactElement } from 'react';
import { forgetRoom } from '../../services/rooms/kept.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useRoom } from './context.ts';
import { troubleText } from './troubles.ts';

interface Props {
  readonly onLeft: () => void;
  readonly onClose: () => void;
}

export function LeavePanel({ onLeft, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const { view, me, kept, ask, isOffline } = useRoom();
  const [isLeaving, startLeaving] = useTransition();
  const keepsSeat = !isWatcher(me) && view.phase === 'match' && !view.match!.result;
  async function leave(): Promise<void> {
    if (me.absence !== 'left' && !(await ask({ type: 'leave' }))) return;
    if (!keepsSeat) await forgetRoom(view.id, kept.secret);
    onLeft();
  }
  return (
    <Panel title={t`Leave the room?`} onClose={onClose}>
      <p>
        {keepsSeat
          ? t`The computer plays on in your seat. You can take it back while the match lasts: from the next deal, if it has been lent.`
          : t`The room goes off your list. Its link lets you in again, as a newcomer.`}
      </p>
      <p className="wrong">{isOffline && troubleText({ code: 'unreachable' })}</p>
      <div className="buttons">
        <GuardedButton
          className="quiet"
          disabled={isOffline || isLeaving}
          onClick={() => startLeaving(leave)}
        >
          <Trans>Yes, leave</Trans>
        </GuardedButton>
        <button className="primary" onClick={onClose}>
          <Trans>Stay</Trans>
        </button>
      </div>
    </Panel>
  );
}
