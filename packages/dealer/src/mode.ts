// The kinds of match, and what each allows.

import * as v from 'valibot';

export const modeSchema = v.variant('kind', [
  v.object({ kind: v.literal('solo') }),
  v.object({ kind: v.literal('daily'), date: v.string(), replay: v.optional(v.boolean()) }),
  v.object({ kind: v.literal('lesson'), lesson: v.string() }),
  v.object({ kind: v.literal('practice'), position: v.string() }),
  v.object({ kind: v.literal('device') }),
  v.object({ kind: v.literal('room') }),
]);
export type Mode = v.InferOutput<typeof modeSchema>;

interface Traits {
  /** Hints, take-backs and the coach are offered. */
  readonly hasHelp?: true;
  /** Anyone could work out the deals. */
  readonly isPublic?: true;
  /** One arranged hand, which is not saved and counts nowhere. */
  readonly isPractice?: true;
  /** A lesson says what to do, and the player does each step. */
  readonly isGuided?: true;
  readonly isAmongPeople?: true;
  /** People take turns at one screen, so nobody is "You". */
  readonly sharesDevice?: true;
  /** The others are elsewhere, and are waited for. */
  readonly isRemote?: true;
  /** This browser deals the next match, from its next seal. */
  readonly hasRematch?: true;
  /** The result counts towards the streak. One such match waits at a time. */
  readonly hasStreak?: true;
}

const TRAITS: Record<Mode['kind'], Traits> = {
  solo: { hasHelp: true, hasRematch: true, hasStreak: true },
  daily: { hasHelp: true, isPublic: true },
  lesson: { isPublic: true, isPractice: true, isGuided: true },
  practice: { hasHelp: true, isPublic: true, isPractice: true },
  device: { isAmongPeople: true, sharesDevice: true, hasRematch: true },
  room: { isAmongPeople: true, isRemote: true },
};

export function traitsOf({ kind }: Pick<Mode, 'kind'>): Traits {
  return TRAITS[kind];
}

/** The date of a daily deal. */
export function dateOf(mode: Mode): string | undefined {
  return 'date' in mode ? mode.date : undefined;
}
