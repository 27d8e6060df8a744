import type { TableId } from '@boneyard/engine';
import { pause } from '../../match/pace.ts';
import MEASURED from './lengths.json';

/** The medians of a table's matches, as `bench/match-lengths.js` measures them. */
interface Measured {
  readonly hands: number;
  readonly ownActions: number;
  readonly otherActions: number;
}

/** What a person is allowed for a turn, and for reading a hand's result. These are not measured. */
const TURN_MS = 4000;
const RESULT_MS = 5000;

/** How long a match takes at the player's pace, or nothing for a table that has not been measured. */
export function lengthOf(table: TableId): { hands: number; minutes: number } | undefined {
  const measured = (MEASURED as Partial<Record<TableId, Measured>>)[table];
  if (!measured) return undefined;
  const { hands, ownActions, otherActions } = measured;
  const ms =
    ownActions * TURN_MS +
    otherActions * pause('think') +
    hands * (pause('deal') + pause('call') + RESULT_MS);
  const minutes = ms / 60_000;
  return { hands, minutes: minutes < 15 ? Math.ceil(minutes) : Math.round(minutes / 5) * 5 };
}
