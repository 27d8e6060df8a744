import { proxy } from 'comlink';
import { supervise } from './supervise.ts';
import type { Input, Output, TaskName } from './tasks.ts';
import { Thread } from './thread.ts';

export interface TaskOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (handsDone: number) => void;
}

/** These take one search each, and share a worker that stays warm. */
const QUICK_TASKS: ReadonlySet<TaskName> = new Set([
  'move',
  'hint',
  'analyse',
  'grade',
  'gradeAll',
  'holdings',
  'gradeTrainTurn',
]);

let shared: Thread | undefined;
const quickTasks = new Set<Promise<unknown>>();

function sharedThread(): Thread {
  if (!shared || shared.isRetired) shared = new Thread();
  return shared;
}

function runQuick(name: TaskName, input: unknown, { signal }: TaskOptions): Promise<unknown> {
  const answer = supervise(sharedThread, (api) => api.run(name, input), {
    signal,
    usesSpares: true,
  });
  quickTasks.add(answer);
  return answer.finally(() => quickTasks.delete(answer));
}

/**
 * A task over a whole match has a worker to itself, which ends with it, so cancelling stops it at
 * once. It also pauses after each hand while a move is wanted, for phones with no core to spare.
 */
async function runLong(name: TaskName, input: unknown, options: TaskOptions): Promise<unknown> {
  let thread: Thread | undefined;
  try {
    return await supervise(
      () => (thread = new Thread()),
      (api, hold) => {
        const afterHand = (handsDone: number): Promise<void> => {
          options.onProgress?.(handsDone);
          return hold(Promise.allSettled(quickTasks));
        };
        return api.run(name, input, proxy(afterHand));
      },
      { signal: options.signal, usesSpares: false },
    );
  } finally {
    thread?.retire();
  }
}

/** Runs a task of `tasks.ts` off the page's thread. Rejects if it fails, stalls or is cancelled. */
export function runTask<Name extends TaskName>(
  name: Name,
  input: Input<Name>,
  options: TaskOptions = {},
): Promise<Output<Name>> {
  const run = QUICK_TASKS.has(name) ? runQuick : runLong;
  return run(name, input, options) as Promise<Output<Name>>;
}
