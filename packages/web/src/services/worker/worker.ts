import type { OnProgress } from '@boneyard/ai-wasm';
import { expose } from 'comlink';
import { TASKS, type TaskName } from './tasks.ts';

const api = {
  ping: (): void => {},
  run: (name: TaskName, input: unknown, onProgress?: OnProgress): Promise<unknown> =>
    TASKS[name](input as never, onProgress!),
};
export type Api = typeof api;

expose(api);
