// What storage could not do, and tries again. The player is warned for as long as any of it is left.

import { createAtom } from '@xstate/store';

const RETRY_MS = 2000;

export type Warning = 'full' | 'unavailable';
type Task = () => Promise<unknown>;

export const warning = createAtom<Warning | undefined>(undefined);

const failures = new Map<string, { readonly task: Task; readonly error: unknown }>();
let timer: ReturnType<typeof setTimeout> | undefined;

export function isFull(error: unknown): boolean {
  return (error as Error | null)?.name === 'QuotaExceededError';
}

function updateWarning(): void {
  const errors = Array.from(failures.values(), ({ error }) => error);
  if (errors.length === 0) warning.set(undefined);
  else warning.set(errors.some(isFull) ? 'full' : 'unavailable');
}

/** A task takes the place of an earlier one with the same name. */
export function retryLater(name: string, task: Task, error: unknown): void {
  failures.set(name, { task, error });
  updateWarning();
  timer ??= setTimeout(retryAll, RETRY_MS);
}

export function stopRetrying(name: string): void {
  failures.delete(name);
  updateWarning();
}

/** Runs `task` now, and again later for as long as it fails. Never rejects. */
export function runOrRetry(name: string, task: Task): Promise<void> {
  return task().then(
    () => stopRetrying(name),
    (error: unknown) => retryLater(name, task, error),
  );
}

export function retryAll(): void {
  clearTimeout(timer);
  timer = undefined;
  for (const [name, { task }] of failures) void runOrRetry(name, task);
}
