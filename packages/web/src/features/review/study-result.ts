// Has the coach go through one finished match, and keeps what it finds.

import { addDecisions, THEMES, type Decisions, type Study } from '@boneyard/ai-wasm';
import { BUILDS } from '@boneyard/ai-wasm/levels';
import type { MatchRecord } from '@boneyard/engine';
import * as v from 'valibot';
import { collection, getRecord, setAccuracy, type Result } from '../../services/storage/index.ts';
import { runTask } from '../../services/worker/index.ts';
import { keyOf, puzzleOf, puzzles } from './puzzles/puzzle.ts';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

/** The coach values plays with Hard's core and nets, and the rating is fitted to those values. */
const COACH_BUILD = BUILDS.hard;

type StoredStudy = Partial<Decisions> & { readonly build?: string };

export const decisionsSchema: v.GenericSchema<unknown, StoredStudy> = v.object({
  build: v.optional(v.string()),
  hands: amount,
  plays: amount,
  charged: amount,
  squares: amount,
  // Studies by earlier builds lack these.
  atRandom: v.optional(amount),
  randomSquares: v.optional(amount),
  products: v.optional(amount),
  slips: v.record(v.picklist(THEMES), v.object({ count: amount, charged: amount })),
});

/** Nothing when another build made the study, so that the match is studied again. */
export function currentOf(stored: StoredStudy | undefined): Decisions | undefined {
  return stored?.build === COACH_BUILD ? (stored as Decisions) : undefined;
}

/** By the id of the result. */
const reviews = collection('reviews', decisionsSchema);

const PUZZLES_A_MATCH = 3;

async function keepPuzzles(
  { slips }: Study,
  { players }: MatchRecord,
  time: number,
): Promise<void> {
  // Two from one hand often have the same answer.
  const worstOfHands = slips.filter(
    (slip) => slip === slips.find(({ hand }) => hand === slip.hand),
  );
  for (const slip of worstOfHands.slice(0, PUZZLES_A_MATCH)) {
    // A clock that was ahead must not hold a new puzzle back.
    const puzzle = puzzleOf(slip, players, Math.min(time, Date.now()));
    await puzzles.update(keyOf(puzzle), (stored) => stored ?? puzzle);
  }
}

export async function studyResult({ id, time, seat }: Result, signal: AbortSignal): Promise<void> {
  const keep = (decisions: Decisions): Promise<void> =>
    reviews.put(id, { ...decisions, build: COACH_BUILD });
  const record = await getRecord(id);
  signal.throwIfAborted();
  if (!record || seat === undefined) return keep(addDecisions([]));
  const study = await runTask('study', { record, seat }, { signal });
  // What the player erased in the meantime must not come back.
  if (!(await getRecord(id))) return undefined;
  await keepPuzzles(study, record, time);
  await setAccuracy(id, study.accuracy ?? null);
  return keep(study.decisions);
}
