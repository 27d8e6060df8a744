// Playing a position on against the computer.

import {
  formatAction,
  formatPositionLink,
  freshSecret,
  handFitting,
  seatsOf,
  type Hand,
  type View,
} from '@boneyard/engine';
import type { MatchRequest } from './connections/local.ts';

/** The hidden tiles are those of `real`, or else they are dealt to fit the view. */
export function practiceFrom(view: View, real?: Hand): MatchRequest {
  const { table, target, order, startScores, forced, opener, mayDefer, extras, steps } =
    real ?? handFitting(view, freshSecret());
  return {
    mode: { kind: 'practice', position: formatPositionLink('', view) },
    table: table.id,
    house: table.house,
    target,
    level: 'hard',
    people: seatsOf(table).map((seat) => (seat === view.seat ? '' : undefined)),
    arranged: {
      order,
      scores: startScores,
      leader: forced ? undefined : opener,
      mayDefer,
      extras,
      actions: steps.map(({ action }) => formatAction(action)),
    },
  };
}
