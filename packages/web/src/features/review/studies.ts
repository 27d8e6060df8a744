// The newest results, each with what the coach found in it. Matches are studied one at a time, and
// only while something on show wants them.

import { addDecisions, type Decisions } from '@boneyard/ai-wasm';
import { TRAIN_ID } from '@boneyard/engine';
import { useQuery } from '../../services/query.ts';
import type { Entries } from '../../services/storage/entries.ts';
import { isCounted, type Result } from '../../services/storage/index.ts';
import { resultsIn } from '../../services/storage/results.ts';
import { useLive } from '../../services/storage/transact.ts';
import { currentOf, decisionsSchema, studyResult } from './study-result.ts';

export interface Studied {
  readonly result: Result;
  /** Missing until the match has been studied. A result with no record has nothing to study. */
  readonly decisions?: Decisions;
}

const NEWEST = 200;

async function studiesIn(entries: Entries): Promise<Studied[]> {
  const results = (await resultsIn(entries, NEWEST)).filter(
    ({ seat, table }) => seat !== undefined && table !== TRAIN_ID,
  );
  return Promise.all(
    results.map(async (result) => ({
      result,
      decisions:
        currentOf(await entries.get('reviews', result.id, decisionsSchema)) ??
        ((await entries.has('records', result.id)) ? undefined : addDecisions([])),
    })),
  );
}

/** Newest first. */
export function useStudies(): readonly Studied[] | undefined {
  return useLive('studies', ['results', 'records', 'reviews'], studiesIn);
}

/** Neither help nor having seen the deals may lift a rating. */
export function isRated({ result }: Studied): boolean {
  return isCounted(result) && !result.assisted;
}

export interface Backlog {
  readonly left: number;
  readonly failed: boolean;
  readonly retry: () => void;
}

/** Studies those of these matches that have not been, the newest first. */
export function useBacklog(studies: readonly Studied[] = []): Backlog {
  const waiting = studies.filter(({ decisions }) => !decisions);
  const next = waiting[0]?.result;
  const { failed, retry } = useQuery(
    next && { key: `study ${next.id}`, load: (signal) => studyResult(next, signal) },
  );
  return { left: waiting.length, failed, retry };
}
