import {
  differingRules,
  tableOf,
  TABLES,
  tilesOf,
  TRAIN_ID,
  TRAIN_RANGES,
  type TrainRules,
} from '@boneyard/engine';
import { gameOf, listed, rulesOf, type Selection } from './selection.ts';

export function playerCountsAt({ table }: Selection): number[] {
  const most = table === TRAIN_ID ? TRAIN_RANGES.seats.max : 4;
  return Array.from({ length: most - 1 }, (_, index) => index + 2);
}

/** A chosen deal or number of hands that no longer fits gives way. */
export function withTrainRules(selection: Selection, changes: Partial<TrainRules>): Selection {
  const { tiles, ...rest } = { ...(selection.house as Partial<TrainRules>), ...changes };
  const { seats, rules, maxTarget } = tableOf({ table: TRAIN_ID, house: rest });
  const fits = tiles !== undefined && tiles * seats < tilesOf(rules.set).length;
  const { house } = tableOf({ table: TRAIN_ID, house: fits ? { ...rest, tiles } : rest });
  return {
    table: TRAIN_ID,
    house,
    target: selection.target && Math.min(selection.target, maxTarget),
  };
}

/** The listed table of the same game that is most like this one, for so many players, if any. */
export function withPlayers(selection: Selection, seats: number): Selection | undefined {
  if (selection.table === TRAIN_ID) return withTrainRules(selection, { seats });
  const rules = rulesOf(selection);
  const [nearest] = Object.values(TABLES)
    .filter((table) => table.seats === seats && gameOf(table) === gameOf(tableOf(selection)))
    .map(({ id, rules: other }) => ({ id, distance: differingRules(other, rules).length }))
    .toSorted((a, b) => a.distance - b.distance);
  return nearest && listed(nearest.id, selection);
}
