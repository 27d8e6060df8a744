import { ARMS, isPlay, parseAction, type Play } from '@boneyard/engine';
import { MatchContext } from '../../../match/context.ts';
import type { LineSituation } from './situation.ts';

export function legalPlays({ hand }: LineSituation): Play[] {
  return hand.legal.map(parseAction).filter(isPlay);
}

/** The plays of the lifted tile, in the order of the arms. */
export function useGhosts(situation: LineSituation): Play[] {
  const lifted = MatchContext.useSelector(({ context }) => context.lifted);
  const placeOf = (play: Play): number => (play.kind === 'play' ? ARMS.indexOf(play.arm) : 0);
  return legalPlays(situation)
    .filter((play) => play.tile === lifted)
    .toSorted((one, other) => placeOf(one) - placeOf(other));
}

/** The play that the hint suggests. */
export function useHint(): Play | undefined {
  const hint = MatchContext.useSelector(({ context }) => context.hint);
  return [hint ?? []].flat().map(parseAction).find(isPlay);
}
