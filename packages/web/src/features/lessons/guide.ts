// Choosing a guided hand, starting it, and following the player through it.

import type { Projection } from '@boneyard/dealer';
import { gameOf, parseTile, tableOf, targetOf, tilesOf, type AnyTable } from '@boneyard/engine';
import { drawsFromBoneyard } from '../../i18n/rule-texts.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { GUIDED_HANDS, type GuidedHand, type GuidedId, type GuidedStep } from './guided-hands.ts';
import { lessonLink } from './link.ts';

/** The hands whose drawing and counting are nearest to these rules. Each has a table of its own. */
export function guidedHandsFor(table: AnyTable): GuidedId[] {
  if (table.game === 'train') return ['train'];
  const { rules } = table;
  const { count, spinner } = rules;
  const first = drawsFromBoneyard(rules) ? 'draw' : 'block';
  return count === 'fives' ? [first, spinner ? 'spinner' : 'fives'] : [first];
}

export function guidedRequest(
  id: GuidedId,
  actions: readonly string[] = GUIDED_HANDS[id].before,
): MatchRequest {
  const { table, house, target, tiles }: GuidedHand = GUIDED_HANDS[id];
  const named = tableOf({ table, house });
  const dealt = gameOf(named).orderOf(named, '', '', 1);
  const rest = tilesOf(named.rules.set).filter((tile) => dealt.includes(tile));
  const order = [...new Set([...tiles.split(' ').map(parseTile), ...rest])];
  return {
    mode: { kind: 'lesson', lesson: id },
    table,
    house,
    target,
    level: 'easy',
    arranged: { order, actions },
  };
}

/** A guided hand after these actions, or from its start if they cannot be played in it. */
export function resumedRequest(id: string, actions: readonly string[]): MatchRequest | undefined {
  if (!Object.hasOwn(GUIDED_HANDS, id)) return undefined;
  const { before }: GuidedHand = GUIDED_HANDS[id as GuidedId];
  const request = guidedRequest(id as GuidedId, actions);
  const table = tableOf(request);
  const game = gameOf(table);
  try {
    const dealt = game.arrange({
      table,
      target: targetOf(request),
      order: request.arranged!.order,
    });
    actions.reduce((hand, action) => game.act(hand, action), dealt);
    if (before.every((action, index) => action === actions[index])) return request;
  } catch {
    // The address was cut short or mistyped.
  }
  return guidedRequest(id as GuidedId);
}

const guidedIdOf = ({ mode }: Projection): GuidedId | undefined =>
  'lesson' in mode ? (mode.lesson as GuidedId) : undefined;

const NEXT: Partial<Record<GuidedId, GuidedId>> = {
  draw: 'fives',
  block: 'fives',
  fives: 'spinner',
};

export function guidedHandAfter(projection: Projection): GuidedId | undefined {
  const id = guidedIdOf(projection);
  return id && NEXT[id];
}

export interface Progress {
  /** The address of this point in the hand. */
  readonly link: string;
  readonly step: GuidedStep;
  /** Counted from 1. */
  readonly number: number;
  readonly total: number;
  /** After a play that the step did not ask for, the hand as it stood before that play. */
  readonly retry?: MatchRequest;
}

export function progressOf(projection: Projection): Progress | undefined {
  const { hand, seat } = projection;
  const id = guidedIdOf(projection);
  if (!id) return undefined;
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
    link: lessonLink(id, actions),
    step: steps[done]!,
    number: done + 1,
    total: steps.length,
    ...(slip >= 0 && { retry: guidedRequest(id, actions.slice(0, turns[slip])) }),
  };
}
