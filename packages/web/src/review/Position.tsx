import { countOf, seatsOf, type Hand, type Play, type Player } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { describeScores } from '../table/commentary.ts';
import { LineView } from '../table/LineView.tsx';
import { MiniTile } from '../table/TileFace.tsx';
import { counted } from '../ui/words.ts';

interface Props {
  readonly hand: Hand;
  readonly players: readonly Player[];
  readonly faceUp: readonly number[];
  readonly advice?: Play;
}

/** A moment of a past hand. */
export function Position({ hand, players, faceUp, advice }: Props): ReactElement {
  return (
    <div className="position">
      <div className="picture">
        <LineView
          line={hand.line}
          shape="wide"
          advice={advice && { line: hand.line, play: advice }}
        />
      </div>
      <p className="aside">
        {describeScores(hand, players)} Boneyard {hand.boneyard.length}.
        {hand.table.countsFives && ` Count ${countOf(hand.line)}.`}
      </p>
      <ul className="reveal">
        {seatsOf(hand.table).map((seat) => (
          <li key={seat}>
            <span className="name">{players[seat]!.name}</span>
            <span className="tiles">
              {faceUp.includes(seat)
                ? hand.held[seat]!.map((tile) => <MiniTile key={tile} tile={tile} upright />)
                : counted(hand.held[seat]!.length, 'tile')}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
