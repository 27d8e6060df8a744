import {
  accuracyIn,
  analyse,
  chooseAction,
  playOut,
  reviewMatch,
  verifyRecord,
} from '@boneyard/ai-wasm';
import { expose } from 'comlink';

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
