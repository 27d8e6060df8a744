import {
  accuracyIn,
  analyse,
  chooseAction,
  playOut,
  reviewMatch,
  verifyRecord,
} from '@boneyard/ai-wasm';
import { replayRecord, type MatchRecord } from '@boneyard/engine';
import { expose } from 'comlink';

const brain = {
  ping: (): void => {},
  accuracyIn: (
    record: MatchRecord,
    seat: number,
    onHand: () => void,
  ): Promise<number | undefined> => accuracyIn(replayRecord(record).match, seat, onHand),
  analyse,
  chooseAction,
  playOut,
  reviewMatch,
  verifyRecord,
};
export type Brain = typeof brain;

expose(brain);
