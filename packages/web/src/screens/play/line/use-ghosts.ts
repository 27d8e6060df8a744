import type { Projection } from '@boneyard/dealer';
import { ARMS, isPlay, parseAction, type Play } from '@boneyard/engine';
import { MatchContext } from '../../../match/context.ts';

export function legalPlays({ hand }: Projection): Play[] {
  return hand.legal.map(parseAction).filter(isPlay);
}

/** A tile's plays, in the order of the arms. */
export function playsOf(projection: Projection, tile: string | undefined): Play[] {
  const placeOf = (play: Play): number => (play.kind === 'play' ? ARMS.indexOf(play.arm) : 0);
  return legalPlays(projection)
    .filter((play) => play.tile === tile)
    .toSorted((one, other) => placeOf(one) - placeOf(other));
}

export function useGhosts(projection: Projection): Play[] {
  const lifted = MatchContext.useSelector(({ context }) => context.lifted);
  return playsOf(projection, lifted);
}

/** The play that the hint suggests. */
export function useHint(): Play | undefined {
  const hint = MatchContext.useSelector(({ context }) => context.hint);
  return [hint ?? []].flat().map(parseAction).find(isPlay);
}
