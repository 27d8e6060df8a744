import fc from 'fast-check';
import { legalActions, TABLE_IDS, TABLES } from '@boneyard/engine';
import { anyHand, randomHand } from '../../engine/test/support.ts';

export * from '../../engine/test/support.ts';

export const hasChoice = (hand) => legalActions(hand).length > 1;

/** A position in which the seat to move has a choice. */
export const anyChoice = fc
  .tuple(
    anyHand.map((states) => states.filter(hasChoice)),
    fc.nat(),
  )
  .filter(([choices]) => choices.length > 0)
  .map(([choices, at]) => choices[at % choices.length]);

/** A fixed set of choices from every table, early and late in a match. */
export const FIXED_CHOICES = TABLE_IDS.flatMap((id) => {
  const table = TABLES[id];
  const late = {
    scores: Array.from({ length: table.sides }, (_, side) => table.target - 20 - 9 * side),
    leader: 1,
  };
  return [...randomHand(table, id), ...randomHand(table, `${id} late`, late)].filter(hasChoice);
});
