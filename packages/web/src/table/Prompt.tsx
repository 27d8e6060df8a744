import { endOf, formatAction, type Play } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { useFromState, useSend, type GameState } from '../machine/context.ts';
import { handOf, YOU, type Game } from '../machine/game.ts';
import { capitalised } from '../ui/words.ts';
import { describeOutcome } from './commentary.ts';

function messageFor(state: GameState, game: Game): string {
  const hand = handOf(game);
  const { name } = game.players[hand.turn]!;
  if (hand.outcome) return describeOutcome(hand, game.players);
  if (state.matches('dealing')) return 'Dealing…';
  if (state.matches('drawing'))
    return hand.turn === YOU ? 'Drawing for you…' : `${name} is drawing…`;
  if (state.matches('passing'))
    return hand.turn === YOU ? 'Passing for you…' : `${name} has to pass`;
  if (hand.turn !== YOU) return `${name} is thinking…`;
  if (hand.steps.length > 0) return 'Your turn';
  return hand.forced ? 'You open, with the heaviest tile' : 'You open, with any tile';
}

/** Twins of the ghosts, within reach of the thumb. */
function ArmButtons({ game, ghosts }: Props): ReactElement {
  const send = useSend();
  return (
    <div className="prompt" role="group" aria-label="Choose an end">
      {ghosts.map((play) => (
        <button
          key={formatAction(play)}
          className="arm"
          data-next=""
          onClick={() => send({ type: 'lay', play })}
        >
          {play.kind === 'open' ? (
            `Open ${play.tile}`
          ) : (
            <>
              {capitalised(play.arm)} <b>{endOf(handOf(game).line, play.arm)!.pip}</b>
            </>
          )}
        </button>
      ))}
    </div>
  );
}

interface Props {
  readonly game: Game;
  readonly ghosts: readonly Play[];
}

/** Whose turn it is, or the one thing to do. */
export function Prompt({ game, ghosts }: Props): ReactElement {
  // Not the whole state: the task that asks Hard for a move should draw nothing.
  const message = useFromState((state) => messageFor(state, game));
  const due = useFromState((state) =>
    (['draw', 'pass'] as const).find((type) => state.can({ type })),
  );
  const isYours = useFromState((state) => state.matches('yourTurn'));
  const isStalled = useFromState((state) => state.matches({ theirTurn: 'stalled' }));
  const send = useSend();
  if (ghosts.length > 0) return <ArmButtons game={game} ghosts={ghosts} />;
  if (isStalled) {
    return (
      <div className="prompt stalled" role="alert">
        <p>
          Hard cannot run in this browser just now. Medium can take its place, and the record will
          say so.
        </p>
        <button className="quiet" onClick={() => send({ type: 'retry' })}>
          Try again
        </button>
        <button className="primary" data-next="" onClick={() => send({ type: 'useMedium' })}>
          Use Medium
        </button>
      </div>
    );
  }
  return (
    <div className="prompt">
      {due ? (
        <button
          className="primary"
          data-next=""
          data-repeats=""
          onClick={() => send({ type: due })}
        >
          {capitalised(due)}
        </button>
      ) : (
        <p className={isYours ? 'yours' : undefined}>{message}</p>
      )}
    </div>
  );
}
