import { winningSide } from '@boneyard/engine';
import { useSelector } from '@xstate/store-react';
import type { ReactElement } from 'react';
import { SealCard } from '../fairness/SealCard.tsx';
import { useSend } from '../machine/context.ts';
import { handOf, isFinished, recordOfGame, youWon, type Game } from '../machine/game.ts';
import { DailyResult } from '../daily/DailyResult.tsx';
import { results, streaksOf } from '../storage/statistics.ts';
import { openPanel } from '../ui/panels.ts';
import { sideName } from '../ui/words.ts';
import { describeOutcome } from './commentary.ts';
import { Settlement } from './Settlement.tsx';

interface Props {
  readonly game: Game;
}

function headline(game: Game): string {
  if (game.givenUp) return 'You gave up the match';
  if (youWon(game)) return 'You won the match!';
  return `${sideName(game.match.table, game.players, winningSide(game.match)!)} won the match`;
}

function Streak({ game }: Props): ReactElement {
  const { current, best } = streaksOf(useSelector(results, (all) => all));
  if (game.assisted) return <p className="aside">Assisted, so your streak stays at {current}.</p>;
  return (
    <p className="aside">
      Win streak {current} · best {best}
    </p>
  );
}

function Buttons({ game }: Props): ReactElement {
  const send = useSend();
  const finished = isFinished(game);
  const review = (): void =>
    openPanel({
      name: 'review',
      record: recordOfGame(game),
      hand: finished ? 1 : game.match.hands.length,
    });
  if (game.lesson) {
    return (
      <button className="primary" data-next="" onClick={() => send({ type: 'leave' })}>
        Finish lesson
      </button>
    );
  }
  const rematch = finished && !game.daily;
  return (
    <>
      {finished && (
        <button
          className={rematch ? 'quiet' : 'primary'}
          data-next={rematch ? undefined : ''}
          onClick={() => send({ type: 'leave' })}
        >
          Menu
        </button>
      )}
      <button className="quiet" onClick={review}>
        Review
      </button>
      {rematch && (
        <button className="primary" data-next="" onClick={() => send({ type: 'start' })}>
          Rematch
        </button>
      )}
      {!finished && (
        <button className="primary" data-next="" onClick={() => send({ type: 'nextHand' })}>
          Next hand
        </button>
      )}
    </>
  );
}

/** The end of a hand, or of the match, in place of the player's tiles. */
export function Result({ game }: Props): ReactElement {
  const hand = handOf(game);
  const finished = isFinished(game);
  return (
    <section className={finished && youWon(game) ? 'result won' : 'result'} aria-label="Result">
      {(hand.outcome || finished) && (
        <div className="result-body" tabIndex={0} role="group" aria-labelledby="result">
          <h2 id="result">
            {finished ? <output>{headline(game)}</output> : describeOutcome(hand, game.players)}
          </h2>
          {finished &&
            (game.daily ? <DailyResult game={game} date={game.daily} /> : <Streak game={game} />)}
          {hand.outcome && <Settlement hand={hand} players={game.players} />}
        </div>
      )}
      {finished && !game.daily && <SealCard />}
      <div className="buttons">
        <Buttons game={game} />
      </div>
    </section>
  );
}
