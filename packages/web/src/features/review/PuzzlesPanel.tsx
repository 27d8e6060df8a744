import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../i18n/formats.ts';
import { Panel } from '../../ui/Panel.tsx';
import { puzzles, type Puzzle } from './puzzles/puzzle.ts';
import { PuzzleRun } from './puzzles/PuzzleRun.tsx';
import { ROUND, roundAt } from './puzzles/round.ts';
import './PuzzlesPanel.css';
import { useBacklog, useStudies } from './studies.ts';
import { Waiting } from './Waiting.tsx';

/** How many of the newest matches are searched for mistakes. */
const SEARCHED = 10;

function Outlook({ all }: { readonly all: readonly Puzzle[] }): ReactElement {
  const next = all.filter(({ isSolved }) => !isSolved).toSorted((a, b) => a.due - b.due)[0];
  const date = next && formatDate(next.due, { weekday: 'long', month: 'long', day: 'numeric' });
  if (next)
    return (
      <p>
        <Trans>That is all for today. The next puzzle comes back on {date}.</Trans>
      </p>
    );
  return all.length > 0 ? (
    <p>
      <Trans>You have solved every puzzle. New ones come from your next matches.</Trans>
    </p>
  ) : (
    <p>
      <Trans>
        No puzzles yet. Finish a match, and its costliest mistakes come back here until you solve
        them.
      </Trans>
    </p>
  );
}

/** Mistakes from the player's own matches, five at a time. */
export function PuzzlesPanel({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const studies = useStudies();
  const backlog = useBacklog(studies?.slice(0, SEARCHED));
  const stored = puzzles.useAll();
  const [extra, setExtra] = useState(0);
  const [now, setNow] = useState(Date.now);
  const all = [...(stored?.values() ?? [])];
  const round = roundAt(all, now, extra > 0);
  const hasMore = roundAt(all, now, true).puzzles.length > 0;
  // A round is fixed once it starts, so a short one waits for the matches still to be studied.
  const isReady = stored && studies && (backlog.left === 0 || round.puzzles.length === ROUND);
  const [hasStarted, setStarted] = useState(false);
  if (isReady && round.puzzles.length > 0 && !hasStarted) setStarted(true);
  const startAnother = (): void => {
    setExtra(extra + 1);
    setNow(Date.now());
  };
  return (
    <Panel title={t`Puzzles`} className="puzzles" wide onClose={onClose}>
      {!hasStarted &&
        (isReady ? (
          <Outlook all={all} />
        ) : (
          <Waiting label={t`Looking through your matches`} {...backlog} />
        ))}
      {hasStarted && (
        <PuzzleRun key={extra} round={round}>
          {hasMore ? (
            <button className="primary" onClick={startAnother}>
              <Trans>More puzzles</Trans>
            </button>
          ) : (
            <Outlook all={all} />
          )}
        </PuzzleRun>
      )}
    </Panel>
  );
}
