import { useQuery, type Loaded } from '../query.ts';
import { runTask } from './client.ts';
import type { Input, Output, TaskName } from './tasks.ts';

export { askComputer } from './ask-computer.ts';
export { runTask, type TaskOptions } from './client.ts';

/** Its progress is counted in hands. */
export type Task<T> = Loaded<T>;

/** Runs no task while `input` is undefined. Inputs are compared as JSON, so they need no memo. */
export function useTask<Name extends TaskName>(
  name: Name,
  input: Input<Name> | undefined,
): Task<Output<Name>> {
  return useQuery(
    input && {
      key: JSON.stringify([name, input]),
      load: (signal, onProgress) => runTask(name, input, { signal, onProgress }),
    },
  );
}
