// Choosing a guided hand, starting it, and following the player through it.

import type { Projection } from '@boneyard/dealer';
import { parseTile, TILES, type Rules } from '@boneyard/engine';
import { drawsFromBoneyard } from '../../i18n/rule-texts.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { GUIDED_HANDS, type GuidedHand, type GuidedId, type GuidedStep } from './guided-hands.ts';

/** The hands whose drawing and counting are nearest to these rules. Each has a table of its own. */
export function guidedHandsFor(rules: Rules): GuidedId[] {
  const { count, spinner } = rules;
  const first = drawsFromBoneyard(rules) ? 'draw' : 'block';
  return count === 'fives' ? [first, spinner ? 'spinner' : 'fives'] : [first];
}

export function guidedRequest(
  id: GuidedId,
  actions: readonly string[] = GUIDED_HANDS[id].before,
): MatchRequest {
  const { table, target, tiles }: GuidedHand = GUIDED_HANDS[id];
  const order = [...new Set([...tiles.split(' ').map(parseTile), ...TILES])];
  return {
    mode: { kind: 'lesson', lesson: id },
    table,
    target,
    level: 'easy',
    arranged: { order, actions },
  };
}

export interface Progress {
  readonly step: GuidedStep;
  /** Counted from 1. */
  readonly number: number;
  readonly total: number;
  /** After a play that the step did not ask for, the hand as it stood before that play. */
  readonly retry?: MatchRequest;
}

export function progressOf({ mode, hand, seat }: Projection): Progress | undefined {
  if (mode.kind !== 'lesson') return undefined;
  const id = mode.lesson as GuidedId;
  const { before, steps }: GuidedHand = GUIDED_HANDS[id];
  const actions = hand.steps.map(({ action }) => action);
  const turns = [...actions.keys()].filter(
    (index) => index >= before.length && hand.steps[index]!.seat === seat,
  );
  const slip = steps.findIndex(
    ({ asks }, index) =>
      asks !== undefined && index < turns.length && asks !== actions[turns[index]!],
  );
  const done = slip < 0 ? turns.length : slip;
  return {
    step: steps[done]!,
    number: done + 1,
    total: steps.length,
    ...(slip >= 0 && { retry: guidedRequest(id, actions.slice(0, turns[slip])) }),
  };
}
