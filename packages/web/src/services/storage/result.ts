// How a match ended: all that the statistics need, without its record.

import { LEVELS } from '@boneyard/ai-wasm/levels';
import { houseSchema, TABLE_IDS, type MatchRecord } from '@boneyard/engine';
import * as v from 'valibot';

export const resultSchema = v.object({
  id: v.string(),
  /** When it ended, in milliseconds. */
  time: v.pipe(
    v.number(),
    v.check((time) => !Number.isNaN(new Date(time).getTime())),
  ),
  mode: v.picklist(['solo', 'daily', 'device', 'room']),
  table: v.picklist(TABLE_IDS),
  house: houseSchema,
  /** The opponents' level, in a match against the computer. */
  level: v.optional(v.picklist(LEVELS)),
  /** The player's seat. A shared device has none, and there `outcome` is any side's. */
  seat: v.optional(v.number()),
  outcome: v.picklist(['won', 'lost', 'givenUp', 'undecided']),
  /** Each side's, in the order of the seats. */
  scores: v.array(v.number()),
  assisted: v.boolean(),
  /** The date of a daily deal. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  /** A daily deal that had been played before. */
  replay: v.optional(v.boolean()),
  /** A daily deal begun before its date. */
  early: v.optional(v.boolean()),
  /** In percent. Missing until the coach has worked it out, and null when every play was forced. */
  accuracy: v.nullish(v.number()),
});

export type Result = Readonly<v.InferOutput<typeof resultSchema>>;

export interface PastMatch {
  readonly result: Result;
  readonly record?: MatchRecord;
}

/** A match whose tiles the player could have seen before is listed, but not counted. */
export function isCounted({ replay, early }: Result): boolean {
  return !replay && !early;
}
