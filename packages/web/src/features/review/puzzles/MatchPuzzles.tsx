import { isOwnAction, viewOf } from '@boneyard/engine';
import { Trans } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { positionBefore, worstPlays, type Reviewed } from '../reviewed.ts';
import { keyOf, puzzleOf, puzzles } from './puzzle.ts';
import { PuzzleRun } from './PuzzleRun.tsx';
import { ROUND } from './round.ts';

/** The seat's worst plays in this match, from the first that has not been answered. */
export function MatchPuzzles({
  reviewed,
}: {
  readonly reviewed: Reviewed;
}): ReactElement | undefined {
  const stored = puzzles.useAll();
  const [now] = useState(Date.now);
  const [restarts, setRestarts] = useState(0);
  if (!stored) return undefined;
  const { players, seat, viewer } = reviewed;
  const isAnothers = seat !== viewer;
  const plays = worstPlays(reviewed, Infinity).filter(
    ({ hand, action }) => isAnothers || isOwnAction(players[seat]!, hand, action),
  );
  const all = plays.slice(0, ROUND).map((play) => {
    const view = viewOf(positionBefore(reviewed.match, play));
    return stored.get(keyOf({ view })) ?? puzzleOf({ view, played: play.played }, players, now);
  });
  if (all.length === 0) {
    return (
      <p>
        <Trans>Nothing to try again: every choice was the best, or close to it.</Trans>
      </p>
    );
  }
  const done = restarts > 0 ? [] : all.filter(({ last }) => last);
  const round = {
    puzzles: [...done, ...all.filter((each) => !done.includes(each))],
    start: done.length,
  };
  return (
    <PuzzleRun key={restarts} round={round} isAnothers={isAnothers}>
      <button className="quiet" onClick={() => setRestarts(restarts + 1)}>
        <Trans>Start again</Trans>
      </button>
    </PuzzleRun>
  );
}
