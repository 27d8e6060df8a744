import { isPlay } from '@boneyard/engine';
import { parseTrainAction, type TrainPlay } from '@boneyard/engine/train';
import { MatchContext } from '../../../match/context.ts';
import type { TrainSituation } from './situation.ts';

const playsIn = (actions: readonly string[]): TrainPlay[] =>
  actions.map(parseTrainAction).filter(isPlay);

/** What the player can lay now, where the lifted tile can go, and what the hint suggests. */
export function usePlays({ hand }: TrainSituation): {
  plays: TrainPlay[];
  ghosts: TrainPlay[];
  hint?: TrainPlay;
} {
  const isChoosing = MatchContext.useSelector((state) => state.matches({ yourTurn: 'choosing' }));
  const lifted = MatchContext.useSelector(({ context }) => context.lifted);
  const hint = MatchContext.useSelector(({ context }) => context.hint);
  const plays = isChoosing ? playsIn(hand.legal) : [];
  return {
    plays,
    ghosts: plays.filter(({ tile }) => tile === lifted),
    hint: playsIn(hint ? [hint] : [])[0],
  };
}
