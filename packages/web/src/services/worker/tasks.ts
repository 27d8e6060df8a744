// What the worker can be asked. Each task takes one argument of plain data.

import {
  accuracyIn,
  analyse,
  chooseAction,
  gradePlay,
  playOut,
  reviewMatch,
  verifyRecord,
  type Analysis,
  type Grade,
  type Level,
  type OnProgress,
  type Review,
  type Verdict,
} from '@boneyard/ai-wasm';
import { replayRecord, type Match, type MatchRecord, type View } from '@boneyard/engine';

let latest: { readonly key: string; readonly analysis: Analysis } | undefined;

/** The coach analyses a view while the player thinks, so that grading their play costs nothing. */
async function analyseOnce(view: View): Promise<Analysis> {
  const key = JSON.stringify(view);
  if (latest?.key !== key) latest = { key, analysis: await analyse(view) };
  return latest.analysis;
}

export const TASKS = {
  move: ({ level, view }: { level: Level; view: View }): Promise<string> =>
    chooseAction(level, view),
  analyse: analyseOnce,
  grade: async ({ view, played }: { view: View; played: string }): Promise<Grade> =>
    gradePlay(view, await analyseOnce(view), played),
  review: (record: MatchRecord, onProgress: OnProgress): Promise<Review> =>
    reviewMatch(replayRecord(record).match, onProgress),
  verify: (record: MatchRecord, onProgress: OnProgress): Promise<Verdict> =>
    verifyRecord(record, onProgress),
  accuracy: (
    { record, seat }: { record: MatchRecord; seat: number },
    onProgress: OnProgress,
  ): Promise<number | undefined> => accuracyIn(replayRecord(record).match, seat, onProgress),
  playOut: (
    { match, chain, level }: { match: Match; chain: readonly string[]; level: Level },
    onProgress: OnProgress,
  ): Promise<Match> => playOut(match, chain, level, onProgress),
};

export type TaskName = keyof typeof TASKS;
export type Input<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type Output<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
