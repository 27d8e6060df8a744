import { t } from '@lingui/core/macro';
import { Lightbulb } from 'lucide-react';
import type { ReactElement } from 'react';
import { MatchContext, type MatchState } from '../../match/context.ts';
import { isYourTurn } from '../../match/turn.ts';
import type { Situation, SituationProps } from './situation.ts';

function ownTurn(state: MatchState, situation: Situation, task?: string): string {
  const { hand, viewer } = situation;
  const name = situation.seatName(hand.turn);
  if (state.matches('drawing')) return t`Drawing for you…`;
  if (state.matches('passing')) return t`Passing for you…`;
  if (state.matches({ yourTurn: { choosing: 'askingHint' } })) return t`Finding a hint…`;
  if (state.matches({ yourTurn: { choosing: 'hintFailed' } })) return t`No hint came. Try again.`;
  if (hand.legal[0] === 'draw' || hand.legal[0] === 'pass') return t`No tile fits`;
  return task ?? (viewer === undefined ? t`${name}, your turn` : t`Your turn`);
}

function messageFor(state: MatchState, situation: Situation, task?: string): string {
  const { hand, seats } = situation;
  const [name, number] = [situation.seatName(hand.turn), hand.number];
  if (hand.outcome) return '';
  if (state.matches('dealing')) return t`Dealing hand ${number}…`;
  if (isYourTurn(situation)) return ownTurn(state, situation, task);
  if (hand.turn === situation.viewer) return t`The computer is playing for you`;
  if (hand.steps.at(-1)?.action === 'draw') return t`${name} is drawing…`;
  return seats[hand.turn]!.computer ? t`${name} is thinking…` : t`Waiting for ${name}…`;
}

interface Props extends SituationProps {
  /** What the player is to do, where there is more to say than that it is their turn. */
  readonly task?: string;
  readonly describeHint: (action: string) => string;
}

/** Whose turn it is, or the hint for this one. */
export function Prompt({ situation, task, describeHint }: Props): ReactElement {
  const message = MatchContext.useSelector((state) => messageFor(state, situation, task));
  const isYours = MatchContext.useSelector((state) => state.matches('yourTurn'));
  const hint = MatchContext.useSelector(({ context }) => context.hint);
  if (hint) {
    const play = describeHint(hint);
    return (
      <p className="prompt hint" role="alert">
        <Lightbulb />
        <span>{t`Hint: ${play}`}</span>
      </p>
    );
  }
  return (
    <p className={isYours ? 'prompt yours' : 'prompt'}>
      <span>{message}</span>
    </p>
  );
}
