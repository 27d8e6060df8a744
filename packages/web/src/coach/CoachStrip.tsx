import { describeLoss, explain, type Grade } from '@boneyard/ai-wasm';
import { formatAction, parseAction, type Play, type Player } from '@boneyard/engine';
import { Lightbulb } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { MiniTile } from '../table/TileFace.tsx';
import { GradeMark } from './GradeMark.tsx';
import type { Coaching } from './use-coach.ts';

const REMARKS = { best: 'Just what Hard would do.', forced: 'There was no other choice.' };

/** Also keeps a line from breaking at the tile's hyphen. */
function withBestMarked(sentence: string, best: string): ReactElement {
  const [before, after] = sentence.split(best);
  return (
    <>
      {before}
      {after !== undefined && <span className="tile-name">{best}</span>}
      {after}
    </>
  );
}

export function GradeNote({
  grade,
  players,
}: {
  readonly grade: Grade;
  readonly players: readonly Player[];
}): ReactElement {
  const why = explain(grade, (seat) => players[seat]!.name);
  return (
    <>
      <p>
        <GradeMark grade={grade.grade} />{' '}
        {why ? withBestMarked(why, grade.best) : REMARKS[grade.grade as keyof typeof REMARKS]}
        {grade.fact && (
          <small> {grade.withinNoise ? 'It is close.' : `Cost: ${describeLoss(grade)}.`}</small>
        )}
      </p>
      {why && (
        <span className="better">
          <MiniTile tile={(parseAction(grade.best) as Play).tile} upright />
        </span>
      )}
    </>
  );
}

interface Props {
  readonly coach: Coaching;
  readonly players: readonly Player[];
  /** Gives up its room unless there is something to learn. */
  readonly quiet: boolean;
}

function Note({
  coach: { grade, hint, unavailable },
  players,
}: Omit<Props, 'quiet'>): ReactElement {
  if (hint) {
    return (
      <p>
        <b className="grade hint">
          <Lightbulb />
          Hint
        </b>{' '}
        Hard would lay {formatAction(hint)}.
      </p>
    );
  }
  if (grade) return <GradeNote grade={grade} players={players} />;
  return (
    <p className="aside">
      {unavailable
        ? 'The coach cannot run in this browser just now.'
        : 'The coach sees only what you see.'}
    </p>
  );
}

export const CoachStrip = memo(function CoachStrip({ coach, players, quiet }: Props): ReactElement {
  return (
    <div className="strip" role="status" aria-label="Coach" hidden={quiet && !coach.advice}>
      <Note coach={coach} players={players} />
    </div>
  );
});
