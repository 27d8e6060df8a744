import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import type { WaitingMatch } from '../../services/storage/index.ts';
import { Panel } from '../../ui/Panel.tsx';
import { MatchSummary } from './MatchSummary.tsx';
import './WaitingMatches.css';

interface Props {
  readonly matches: readonly WaitingMatch[];
  readonly onResume: (id: string) => void;
  readonly onGiveUp: (id: string) => void;
}

export function WaitingMatches({ matches, onResume, onGiveUp }: Props): ReactElement {
  const { t } = useLingui();
  const [confirmingId, setConfirmingId] = useState<string>();
  const confirming = matches.find(({ id }) => id === confirmingId);
  const keep = (): void => setConfirmingId(undefined);
  return (
    <section className="game-list waiting-matches" aria-labelledby="waiting-matches">
      <h2 id="waiting-matches">
        {matches.length === 1 ? t`A match is waiting` : t`Matches are waiting`}
      </h2>
      <ul>
        {matches.map((match) => (
          <li key={match.id}>
            <MatchSummary match={match} id={`match-${match.id}`} />
            <button
              className="give-up"
              aria-describedby={`match-${match.id}`}
              onClick={() => setConfirmingId(match.id)}
            >
              <Trans>Give up</Trans>
            </button>
            <button
              className="primary"
              aria-describedby={`match-${match.id}`}
              onClick={() => onResume(match.id)}
            >
              <Trans>Resume</Trans>
            </button>
          </li>
        ))}
      </ul>
      {confirming && (
        <Panel title={t`Give up this match?`} onClose={keep}>
          <MatchSummary match={confirming} />
          <p>
            <Trans>It ends here, and is kept among your matches as given up.</Trans>
          </p>
          <div className="buttons">
            <button className="primary" onClick={keep}>
              <Trans>Keep it</Trans>
            </button>
            <button className="quiet" onClick={() => onGiveUp(confirming.id)}>
              <Trans>Yes, give up</Trans>
            </button>
          </div>
        </Panel>
      )}
    </section>
  );
}
