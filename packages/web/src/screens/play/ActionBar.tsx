import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { SeatFace } from '../../board/SeatPlate.tsx';
import { MatchContext } from '../../match/context.ts';
import './ActionBar.css';
import { shownSeats } from './shown-seats.ts';
import type { SituationProps } from './situation.ts';
import { Stalled } from './Stalled.tsx';

const DUE = ['draw', 'pass', 'defer', 'stop'] as const;

/** The action that is open to the player and lays no tile, if there is one. */
export function DueButton(): ReactElement | undefined {
  const { t } = useLingui();
  const { send } = MatchContext.useActorRef();
  const due = MatchContext.useSelector((state) => DUE.find((type) => state.can({ type })));
  if (due === 'defer' || due === 'stop') {
    return (
      <button className="quiet due" onClick={() => send({ type: due })}>
        {due === 'defer' ? t`Partner opens` : t`End turn`}
      </button>
    );
  }
  return (
    due && (
      <button
        className="primary due"
        data-next=""
        data-repeats=""
        aria-keyshortcuts={due === 'draw' ? 'D' : 'P'}
        onClick={() => send({ type: due })}
      >
        {due === 'draw'
          ? t({ message: 'Draw', context: 'action' })
          : t({ message: 'Pass', context: 'action' })}
      </button>
    )
  );
}

interface Props extends SituationProps {
  /** The coach's word on the last play. */
  readonly note?: ReactNode;
  /** In place of the due action, such as where a lifted tile can go. */
  readonly choices?: ReactNode;
  readonly moment: ReactNode;
  readonly children: ReactNode;
}

/** Above the rack: whose turn it is, and the one thing to do. */
export function ActionBar({ situation, note, choices, moment, children }: Props): ReactElement {
  const isStalled = MatchContext.useSelector((state) => state.matches({ theirTurn: 'stalled' }));
  const own = situation.seat === undefined ? undefined : shownSeats(situation)[situation.seat];
  if (isStalled) return <Stalled />;
  return (
    <div className={note ? 'action-bar with-note' : 'action-bar'}>
      <div className="turn-line">
        {own && <SeatFace {...own} />}
        {children}
      </div>
      {note && <div className="coach-note">{note}</div>}
      {choices || <DueButton />}
      {moment}
    </div>
  );
}
