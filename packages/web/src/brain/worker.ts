import {
  accuracyOf,
  analyse,
  chooseAction,
  gradePlay,
  playOut,
  reviewMatch,
  verifyRecord,
  type Grade,
} from '@boneyard/ai-wasm';
import { formatAction, historyOf, replayRecord, viewOf, type MatchRecord } from '@boneyard/engine';
import { expose } from 'comlink';

/** One seat's accuracy, without the cost of reviewing the others. */
async function accuracyIn(
  record: MatchRecord,
  seat: number,
  onHand: () => unknown,
): Promise<number | undefined> {
  const grades: Grade[] = [];
  for (const hand of replayRecord(record).match.hands) {
    for (const [index, state] of historyOf(hand).slice(0, -1).entries()) {
      const view = viewOf(state, seat);
      if (view.legal.length < 2) continue;
      grades.push(gradePlay(view, await analyse(view), formatAction(hand.steps[index]!.action)));
    }
    await onHand();
  }
  return accuracyOf(grades);
}

const brain = {
  ping: (): void => {},
  accuracyIn,
  analyse,
  chooseAction,
  playOut,
  reviewMatch,
  verifyRecord,
};
export type Brain = typeof brain;

expose(brain);
