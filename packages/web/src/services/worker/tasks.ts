// What the worker can be asked. Each task takes one argument of plain data.

import {
  analyse,
  chooseAction,
  gradePlay,
  playOut,
  reviewMatch,
  studySeat,
  verifyRecord,
  type Analysis,
  type Grade,
  type Level,
  type OnProgress,
  type Review,
  type Study,
  type Verdict,
} from '@boneyard/ai-wasm';
import { judgeTrainTurn, reviewTrains, type TrainReview } from '@boneyard/ai-wasm/train';
import {
  replayLine,
  replayRecord,
  TRAIN_ID,
  type AnyView,
  type Match,
  type MatchRecord,
  type View,
} from '@boneyard/engine';
import { holdingsOf } from './holdings.ts';
import type { TrainHand } from '@boneyard/engine/train';

let latest: { readonly key: string; readonly analysis: Promise<Analysis> } | undefined;

/**
 * The coach analyses a view while the player thinks, so that grading their play costs nothing. A
 * failure is not kept, since it ends the worker.
 */
function analyseOnce(view: View): Promise<Analysis> {
  const key = JSON.stringify(view);
  if (latest?.key !== key) latest = { key, analysis: analyse(view) };
  return latest.analysis;
}

async function grade({
  view,
  played,
}: {
  view: View;
  played: string;
}): Promise<Grade & { analysis: Analysis }> {
  const analysis = await analyseOnce(view);
  return { ...gradePlay(view, analysis, played), analysis };
}

/** A build that could not be fetched fails the task, so that the page offers another try. */
async function verify(record: MatchRecord, onProgress: OnProgress): Promise<Verdict> {
  const verdict = await verifyRecord(record, onProgress);
  const [build] = verdict.seats.flatMap((seat) => seat.unavailable);
  if (verdict.ok && build) throw new Error(`the build ${build} could not be loaded`);
  return verdict;
}

export const TASKS = {
  move: ({ level, view }: { level: Level; view: AnyView }): Promise<string> =>
    chooseAction(level, view),
  analyse: analyseOnce,
  hint: async (view: AnyView): Promise<string> =>
    view.table === TRAIN_ID ? chooseAction('hard', view) : (await analyseOnce(view)).best,
  grade,
  gradeAll: async (view: View): Promise<{ analysis: Analysis; grades: Grade[] }> => {
    const analysis = await analyseOnce(view);
    return { analysis, grades: view.legal.map((played) => gradePlay(view, analysis, played)) };
  },
  holdings: holdingsOf,
  gradeTrainTurn: judgeTrainTurn,
  verify,
  review: (record: MatchRecord, onProgress: OnProgress): Promise<Review> =>
    reviewMatch(replayLine(record).match, onProgress),
  reviewTrains: (record: MatchRecord, onProgress: OnProgress): Promise<TrainReview> =>
    reviewTrains(replayRecord(record).match as Match<TrainHand>, onProgress),
  study: (
    { record, seat }: { record: MatchRecord; seat: number },
    onProgress: OnProgress,
  ): Promise<Study> =>
    studySeat(replayLine(record).match, seat, { player: record.players[seat], onProgress }),
  playOut: (
    { match, chain, level }: { match: Match; chain: readonly string[]; level: Level },
    onProgress: OnProgress,
  ): Promise<Match> => playOut(match, chain, level, onProgress),
};

export type TaskName = keyof typeof TASKS;
export type Input<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type Output<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
