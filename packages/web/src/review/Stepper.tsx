import { parseAction, seatsOf, type Play } from '@boneyard/engine';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { GradeNote } from '../coach/CoachStrip.tsx';
import { Switch } from '../ui/Switch.tsx';
import { ChanceGraph } from './ChanceGraph.tsx';
import { Position } from './Position.tsx';
import { positionBefore, type Study } from './study.ts';
import { Values } from './Values.tsx';

interface Props {
  readonly study: Study;
  readonly index: number;
  readonly onIndex: (index: number) => void;
}

export function Stepper({ study, index, onIndex }: Props): ReactElement {
  const { review, players, match, seat } = study;
  const [allUp, setAllUp] = useState(false);
  const play = review.plays[index]!;
  const last = review.plays.length - 1;
  return (
    <>
      <div className="stepper">
        <button
          className="icon"
          aria-label="Previous"
          aria-disabled={index === 0}
          onClick={() => onIndex(Math.max(index - 1, 0))}
        >
          <ChevronLeft />
        </button>
        <input
          type="range"
          aria-label="Position in the match"
          min={0}
          max={last}
          value={index}
          onChange={({ target }) => onIndex(target.valueAsNumber)}
        />
        <button
          className="icon"
          aria-label="Next"
          aria-disabled={index === last}
          onClick={() => onIndex(Math.min(index + 1, last))}
        >
          <ChevronRight />
        </button>
      </div>
      <div className="columns">
        <section>
          <Position
            hand={positionBefore(study, play)}
            players={players}
            faceUp={allUp ? seatsOf(match.table) : [seat]}
            advice={parseAction(play.played) as Play}
          />
          <Switch label="All hands face up" on={allUp} onChange={setAllUp} />
        </section>
        <section>
          <div role="status">
            <h3>
              Hand {play.hand}: {players[play.seat]!.name} laid {play.played}
            </h3>
            <div className="strip">
              <GradeNote grade={play} players={players} />
            </div>
          </div>
          <Values analysis={play.analysis} played={play.played} />
          <ChanceGraph study={study} at={play} />
        </section>
      </div>
    </>
  );
}
