import { isPlay, type Action } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { Lightbulb } from 'lucide-react';
import type { ReactElement } from 'react';
import { describePlay } from '../../board/descriptions.ts';
import { MatchContext, type MatchState } from '../../match/context.ts';
import { isYourTurn } from '../../match/turn.ts';
import type { Situation, SituationProps } from './situation.ts';

function ownTurn(state: MatchState, situation: Situation): string {
  const { hand, line, viewer } = situation;
  const name = situation.seatName(hand.turn);
  if (state.matches('drawing')) return t`Drawing for you…`;
  if (state.matches('passing')) return t`Passing for you…`;
  if (state.matches({ yourTurn: { choosing: 'askingHint' } })) return t`Finding a hint…`;
  if (state.matches({ yourTurn: { choosing: 'hintFailed' } })) return t`No hint came. Try again.`;
  if (state.context.lifted)
    return line.plays.length > 0 ? t`Choose an end` : t`Confirm your opening`;
  if (hand.legal[0] === 'draw' || hand.legal[0] === 'pass') return t`No tile fits`;
  if (line.plays.length > 0) return viewer === undefined ? t`${name}, your turn` : t`Your turn`;
  return hand.forced ? t`You open, with the heaviest tile` : t`You open, with any tile`;
}

function messageFor(state: MatchState, situation: Situation): string {
  const { hand, seats } = situation;
  const [name, number] = [situation.seatName(hand.turn), hand.number];
  if (hand.outcome) return '';
  if (state.matches('dealing')) return t`Dealing hand ${number}…`;
  if (isYourTurn(situation)) return ownTurn(state, situation);
  if (hand.turn === situation.viewer) return t`The computer is playing for you`;
  if (hand.steps.at(-1)?.action === 'draw') return t`${name} is drawing…`;
  return seats[hand.turn]!.computer ? t`${name} is thinking…` : t`Waiting for ${name}…`;
}

function describeHint({ line }: Situation, hint: Action): string {
  const play = isPlay(hint) ? describePlay(line, hint) : t`Let your partner open`;
  return t`Hint: ${play}`;
}

/** Whose turn it is, or the hint for this one. */
export function Prompt({ situation }: SituationProps): ReactElement {
  const message = MatchContext.useSelector((state) => messageFor(state, situation));
  const isYours = MatchContext.useSelector((state) => state.matches('yourTurn'));
  const hint = MatchContext.useSelector(({ context }) => context.hint);
  if (hint) {
    return (
      <p className="prompt hint" role="alert">
        <Lightbulb />
        <span>{describeHint(situation, hint)}</span>
      </p>
    );
  }
  return (
    <p className={isYours ? 'prompt yours' : 'prompt'}>
      <span>{message}</span>
    </p>
  );
}
