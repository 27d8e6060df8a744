// The stored matches as the menu needs them: a summary of each, without playing any again.

import { LEVELS } from '@boneyard/ai-wasm/levels';
import type { Mode } from '@boneyard/dealer';
import { houseSchema, TABLE_IDS } from '@boneyard/engine';
import * as v from 'valibot';
import { queryOf, useQuery } from '../query.ts';
import type { Entries } from './entries.ts';
import { live } from './transact.ts';

const summarySchema = v.object({
  mode: v.custom<Mode>((mode) => typeof (mode as Mode | null)?.kind === 'string'),
  table: v.picklist(TABLE_IDS),
  house: houseSchema,
  target: v.number(),
  /** The opponents' level, where there is a computer among them. */
  level: v.optional(v.picklist(LEVELS)),
  /** The people's names, which may be empty. */
  names: v.array(v.string()),
  scores: v.array(v.number()),
  /** The number of the hand on the table. */
  hand: v.number(),
  seal: v.string(),
  isOver: v.boolean(),
});

export const storedMatchSchema = v.object({
  /** The dealer's saved match. The summary is made from it at every write. */
  saved: v.unknown(),
  summary: summarySchema,
  touchedAt: v.number(),
  /** A daily deal begun before its date. */
  early: v.optional(v.boolean()),
});

export type Summary = v.InferOutput<typeof summarySchema>;
export type StoredMatch = v.InferOutput<typeof storedMatchSchema>;

export interface WaitingMatch extends Summary {
  readonly id: string;
  readonly touchedAt: number;
}

/** The last played first. */
export async function summariesIn(entries: Entries): Promise<WaitingMatch[]> {
  return Array.from(await entries.all('matches', storedMatchSchema), ([id, stored]) => ({
    id,
    touchedAt: stored.touchedAt,
    ...stored.summary,
  })).sort((a, b) => b.touchedAt - a.touchedAt);
}

const WAITING = live('waiting', ['matches'], summariesIn);
/** Held from start-up on, so that the menu never appears without them. */
export const waitingMatches = queryOf(WAITING);

export function getWaitingMatches(): readonly WaitingMatch[] {
  return waitingMatches.state.get().data ?? [];
}

export function useWaitingMatches(): readonly WaitingMatch[] {
  return useQuery(WAITING).data ?? [];
}
