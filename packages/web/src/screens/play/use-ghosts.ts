import type { Play } from '@boneyard/engine';
import { MatchContext } from '../../match/context.ts';
import { playsOf } from '../../match/turn.ts';
import type { Situation } from './situation.ts';

/** The plays of the lifted tile. */
export function useGhosts(situation: Situation): Play[] {
  const lifted = MatchContext.useSelector(({ context }) => context.lifted);
  return lifted ? playsOf(situation, lifted) : [];
}
