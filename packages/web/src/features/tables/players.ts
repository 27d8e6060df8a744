import { differingRules, TABLES } from '@boneyard/engine';
import { gameOf, listed, rulesOf, type Selection } from './selection.ts';

export const PLAYER_COUNTS = [2, 3, 4];

/** The listed table of the same game that is most like this one, for so many players, if any. */
export function withPlayers(selection: Selection, seats: number): Selection | undefined {
  const rules = rulesOf(selection);
  const [nearest] = Object.values(TABLES)
    .filter((table) => table.seats === seats && gameOf(table.rules) === gameOf(rules))
    .map(({ id, rules: other }) => ({ id, distance: differingRules(other, rules).length }))
    .toSorted((a, b) => a.distance - b.distance);
  return nearest && listed(nearest.id, selection);
}
