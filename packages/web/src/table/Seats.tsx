import { seatsOf, sideOf, type Hand } from '@boneyard/engine';
import { memo, type ReactElement } from 'react';
import { handOf, levelAt, YOU, type Game } from '../machine/game.ts';
import { openPanel } from '../ui/panels.ts';
import { counted, LEVEL_NAMES } from '../ui/words.ts';

/** What a seat did on its last turn, besides laying a tile. */
function lastTrouble({ steps }: Hand, seat: number): string | undefined {
  const end = steps.findLastIndex((step) => step.seat === seat);
  const start = steps.findLastIndex((step, index) => index < end && step.seat !== seat);
  const kinds = steps.slice(start + 1, end + 1).map((step) => step.action.kind);
  const draws = kinds.filter((kind) => kind === 'draw').length;
  if (kinds.includes('pass')) return 'passed';
  return draws > 0 ? `drew ${draws}` : undefined;
}

function Seat({ game, seat }: { readonly game: Game; readonly seat: number }): ReactElement {
  const hand = handOf(game);
  const side = sideOf(hand.table, seat);
  const score = hand.scores[side]!;
  const held = hand.held[seat]!.length;
  const trouble = seat !== YOU && !hand.outcome && lastTrouble(hand, seat);
  const toMove = hand.turn === seat && !hand.outcome && !game.givenUp;
  return (
    <li
      className={side === sideOf(hand.table, YOU) ? 'seat ours' : 'seat'}
      data-seat={seat}
      aria-current={toMove}
    >
      <span className="name">{game.players[seat]!.name}</span>
      <span className="score">
        {score}
        <span className="unseen"> points</span>
      </span>
      <span className="held" role="img" aria-label={counted(held, 'tile')}>
        <span className="backs">
          {Array.from({ length: Math.min(held, 9) }, (_, back) => (
            <i key={back} />
          ))}
        </span>
        {held}
      </span>
      <span className="progress" style={{ scale: `${Math.min(score / hand.target, 1)} 1` }} />
      {trouble && <span className="trouble">{trouble}</span>}
    </li>
  );
}

export const Seats = memo(function Seats({ game }: { readonly game: Game }): ReactElement {
  const { table, target, hands } = game.match;
  const opponent = game.daily
    ? `Daily deal · ${LEVEL_NAMES[levelAt(game, 1)]}`
    : LEVEL_NAMES[levelAt(game, 1)];
  return (
    <header className="seats">
      <ul data-seats={table.seats}>
        {seatsOf(table).map((seat) => (
          <Seat key={seat} game={game} seat={seat} />
        ))}
      </ul>
      <button className="terms" onClick={() => openPanel({ name: 'scores' })}>
        <span className="unseen">Score sheet: </span>
        Hand {hands.length} · first to {target} · {game.lesson ? 'Lesson' : opponent}
        {game.assisted && ' · assisted'}
      </button>
    </header>
  );
});
