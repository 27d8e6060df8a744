import { gradePlay, isSlip, type ReviewedPlay } from '@boneyard/ai-wasm';
import { parseAction, viewOf, type Play } from '@boneyard/engine';
import { useState, type ReactElement } from 'react';
import { GradeMark } from '../coach/GradeMark.tsx';
import { MiniTile } from '../table/TileFace.tsx';
import { Position } from './Position.tsx';
import { positionBefore, worstPlays, type Study } from './study.ts';
import { Values } from './Values.tsx';

const MOST = 5;

interface PuzzleProps {
  readonly study: Study;
  readonly play: ReviewedPlay;
  readonly title: string;
  readonly onNext?: () => void;
}

function Puzzle({ study, play, title, onNext }: PuzzleProps): ReactElement {
  const [tried, setTried] = useState<string>();
  const hand = positionBefore(study, play);
  const view = viewOf(hand);
  const grade = tried === undefined ? undefined : gradePlay(view, play.analysis, tried);
  const solved = grade && !isSlip(grade);
  return (
    <div className="columns">
      <Position
        hand={hand}
        players={study.players}
        faceUp={[play.seat]}
        advice={tried ? (parseAction(tried) as Play) : undefined}
      />
      <section>
        <h3>
          {title}: do better than {play.played}
        </h3>
        <div className="answers" role="group" aria-label="Your answer">
          {view.legal.map((action) => (
            <button
              key={action}
              className="quiet"
              aria-label={action}
              aria-pressed={action === tried}
              onClick={() => setTried(action)}
            >
              <MiniTile tile={(parseAction(action) as Play).tile} /> {action.split(' ')[1]}
            </button>
          ))}
        </div>
        <p role="status">
          {grade && (
            <>
              <GradeMark grade={grade.grade} />{' '}
              {solved ? 'Solved.' : 'There is better. Have another go.'}
            </>
          )}
        </p>
        {solved && <Values analysis={play.analysis} played={grade.played} />}
        {onNext && (
          <button className={solved ? 'primary' : 'quiet'} onClick={onNext}>
            Next puzzle
          </button>
        )}
      </section>
    </div>
  );
}

/** The seat's worst plays, to be tried again. Any play graded Best or Good solves one. */
export function Puzzles({ study }: { readonly study: Study }): ReactElement {
  const [number, setNumber] = useState(1);
  const plays = worstPlays(study, MOST);
  const play = plays[number - 1];
  if (!play) return <p>Nothing to try again: every choice was the best, or close to it.</p>;
  const onNext = number < plays.length ? () => setNumber(number + 1) : undefined;
  return (
    <Puzzle
      key={number}
      study={study}
      play={play}
      title={`Puzzle ${number} of ${plays.length}`}
      onNext={onNext}
    />
  );
}
