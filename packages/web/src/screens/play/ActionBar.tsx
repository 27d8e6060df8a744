import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { EndButtons } from '../../board/EndButtons.tsx';
import { OpenEnds } from '../../board/OpenEnds.tsx';
import { SeatFace } from '../../board/SeatPlate.tsx';
import { MatchContext } from '../../match/context.ts';
import { useSettings } from '../../services/settings.ts';
import { Calls } from './Calls.tsx';
import './ActionBar.css';
import { Moment } from './Moment.tsx';
import { Prompt } from './Prompt.tsx';
import { shownSeats } from './shown-seats.ts';
import type { SituationProps } from './situation.ts';
import { Stalled } from './Stalled.tsx';
import { useGhosts } from './use-ghosts.ts';

const DUE = ['draw', 'pass', 'defer'] as const;

/** What the player can do that is not a tile in the rack. */
function useActions({ situation }: SituationProps): ReactNode {
  const { t } = useLingui();
  const { send } = MatchContext.useActorRef();
  const due = MatchContext.useSelector((state) => DUE.find((type) => state.can({ type })));
  const ghosts = useGhosts(situation);
  if (ghosts.length > 0) {
    return (
      <EndButtons
        line={situation.line}
        plays={ghosts}
        onPlay={(play) => send({ type: 'lay', play })}
      />
    );
  }
  if (due === 'defer') {
    return (
      <button className="quiet due" onClick={() => send({ type: due })}>
        {t`Partner opens`}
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
}

/** Above the rack: whose turn it is, what has just scored, and the one thing to do. */
export function ActionBar({ situation, note }: Props): ReactElement {
  const actions = useActions({ situation });
  const isStalled = MatchContext.useSelector((state) => state.matches({ theirTurn: 'stalled' }));
  const { tileSize } = useSettings();
  const own = situation.seat === undefined ? undefined : shownSeats(situation)[situation.seat];
  if (isStalled) return <Stalled />;
  return (
    <div className={note ? 'action-bar with-note' : 'action-bar'}>
      <div className="turn-line">
        {own && <SeatFace {...own} />}
        <Prompt situation={situation} />
        <Calls situation={situation} />
        {tileSize !== 'normal' && <OpenEnds line={situation.line} />}
      </div>
      {note && <div className="coach-note">{note}</div>}
      {actions}
      <Moment situation={situation} />
    </div>
  );
}
