// All that is settled before the first tile is dealt.

import { houseSchema, parseTile, TABLE_IDS, type Tile } from '@boneyard/engine';
import * as v from 'valibot';
import { modeSchema } from './mode.ts';

/** A level and its build, as a record names them. */
export const computerSchema = v.object({ bot: v.string(), build: v.string() });
export type Computer = v.InferOutput<typeof computerSchema>;

/** A seat without a computer is a person's. An empty name is for the page to fill in. */
export const seatSchema = v.object({ name: v.string(), computer: v.optional(computerSchema) });
export type Seat = v.InferOutput<typeof seatSchema>;

const tileSchema: v.GenericSchema<string, Tile> = v.pipe(v.string(), v.transform(parseTile));

/** A lesson's one hand: its tiles are put in order, and some may have been played already. */
const arrangedSchema = v.object({
  order: v.pipe(v.array(tileSchema), v.readonly()),
  scores: v.optional(v.pipe(v.array(v.number()), v.readonly())),
  leader: v.optional(v.number()),
  mayDefer: v.optional(v.boolean()),
  extras: v.optional(v.object({ firstHands: v.number(), carry: v.number() })),
  actions: v.optional(v.pipe(v.array(v.string()), v.readonly())),
});
export type Arranged = v.InferOutput<typeof arrangedSchema>;

export const termsSchema = v.object({
  id: v.string(),
  mode: modeSchema,
  table: v.picklist(TABLE_IDS),
  house: v.optional(houseSchema),
  target: v.optional(v.number()),
  cut: v.optional(v.string()),
  /** The secret end of the chain, from which every seed follows. */
  secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  seats: v.pipe(v.array(seatSchema), v.readonly()),
  arranged: v.optional(arrangedSchema),
});
export type Terms = v.InferOutput<typeof termsSchema>;
