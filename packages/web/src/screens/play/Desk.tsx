import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { EndButtons } from '../../board/EndButtons.tsx';
import { OpenEnds } from '../../board/OpenEnds.tsx';
import { MatchContext } from '../../match/context.ts';
import { useSettings } from '../../services/settings.ts';
import { Calls } from './Calls.tsx';
import './Desk.css';
import { Prompt } from './Prompt.tsx';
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
  const { tileSize } = useSettings();
  if (ghosts.length > 0) {
    return (
      <EndButtons
        line={situation.line}
        plays={ghosts}
        tileSize={tileSize}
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
export function Desk({ situation, note }: Props): ReactElement {
  const actions = useActions({ situation });
  const isStalled = MatchContext.useSelector((state) => state.matches({ theirTurn: 'stalled' }));
  const { tileSize } = useSettings();
  if (isStalled) return <Stalled />;
  return (
    <div className={note ? 'desk with-note' : 'desk'}>
      <div className="turn-line">
        <Prompt situation={situation} />
        <Calls situation={situation} />
        {tileSize !== 'normal' && <OpenEnds line={situation.line} />}
      </div>
      {note && <div className="desk-note">{note}</div>}
      {actions}
    </div>
  );
}
