// The newest results, each with what the coach found in it. Matches are studied one at a time, and
// only while something on show wants them.

import { addDecisions, type Decisions } from '@boneyard/ai-wasm';
import { useEffect, useEffectEvent, useState } from 'react';
import { read } from '../../services/storage/access.ts';
import { getResults, isCounted, type Result } from '../../services/storage/index.ts';
import { useStored } from '../../services/storage/use-stored.ts';
import { currentOf, decisionsSchema, studyResult } from './study-result.ts';

export interface Studied {
  readonly result: Result;
  /** Missing until the match has been studied. A result with no record has nothing to study. */
  readonly decisions?: Decisions;
}

const NEWEST = 200;
const STORES = ['results', 'records', 'reviews'] as const;

async function getStudies(): Promise<Studied[]> {
  const results = (await getResults(NEWEST)).filter(({ seat }) => seat !== undefined);
  return read(['records', 'reviews'], (entries) =>
    Promise.all(
      results.map(async (result) => ({
        result,
        decisions:
          currentOf(await entries.get('reviews', result.id, decisionsSchema)) ??
          ((await entries.has('records', result.id)) ? undefined : addDecisions([])),
      })),
    ),
  );
}

/** Newest first. */
export function useStudies(): readonly Studied[] | undefined {
  return useStored(STORES, getStudies);
}

/** Neither help nor having seen the deals may lift a rating. */
export function isRated({ result }: Studied): boolean {
  return isCounted(result) && !result.assisted;
}

interface Job {
  readonly done: Promise<void>;
  readonly controller: AbortController;
  users: number;
}

const jobs = new Map<string, Job>();

/** The menu and a panel over it may want the same match. It is stopped once neither does. */
function wantStudy(result: Result, onFail: () => void): () => void {
  const controller = new AbortController();
  const job = jobs.get(result.id) ?? {
    done: studyResult(result, controller.signal),
    controller,
    users: 0,
  };
  jobs.set(result.id, job);
  job.users++;
  job.done.catch(() => {
    if (job.controller.signal.aborted) return;
    jobs.delete(result.id);
    onFail();
  });
  return () => {
    if (--job.users > 0) return;
    job.controller.abort();
    if (jobs.get(result.id) === job) jobs.delete(result.id);
  };
}

export interface Backlog {
  readonly left: number;
  readonly failed: boolean;
  readonly retry: () => void;
}

/** Studies those of these matches that have not been, the newest first. */
export function useBacklog(studies: readonly Studied[] = []): Backlog {
  const [failed, setFailed] = useState(false);
  const waiting = studies.filter(({ decisions }) => !decisions);
  const id = failed ? undefined : waiting[0]?.result.id;
  const start = useEffectEvent(() => wantStudy(waiting[0]!.result, () => setFailed(true)));
  useEffect(() => (id === undefined ? undefined : start()), [id]);
  return { left: waiting.length, failed, retry: () => setFailed(false) };
}
