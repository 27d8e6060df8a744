import { useEffect, useState } from 'react';
import { runTask } from './client.ts';
import type { Input, Output, TaskName } from './tasks.ts';

export interface Task<T> {
  readonly data?: T;
  readonly failed: boolean;
  readonly handsDone: number;
  /** For a "Try again" button, once the task has failed. */
  readonly retry: () => void;
}

interface Run {
  readonly key: string;
  readonly data?: unknown;
  readonly failed?: boolean;
  readonly handsDone?: number;
}

const ANSWERS_KEPT = 40;
const answers = new Map<string, unknown>();

function keep(key: string, answer: unknown): void {
  answers.set(key, answer);
  if (answers.size > ANSWERS_KEPT) answers.delete(answers.keys().next().value!);
}

/**
 * Runs a task for as long as the component wants it, and none while `input` is undefined. Inputs
 * are compared as JSON, so they need no memo. Recent answers are kept.
 */
export function useTask<Name extends TaskName>(
  name: Name,
  input: Input<Name> | undefined,
): Task<Output<Name>> {
  const key = input === undefined ? undefined : JSON.stringify([name, input]);
  const [latest, setLatest] = useState<Run>();
  const run = latest?.key === key ? latest : undefined;
  const failed = run?.failed ?? false;
  const data = run?.data ?? (key && answers.get(key));

  useEffect(() => {
    if (key === undefined || failed) return undefined;
    const wanted = new AbortController();
    const { signal } = wanted;
    const report = (state: Omit<Run, 'key'>): void => {
      if (!signal.aborted) setLatest({ key, ...state });
    };
    const onProgress = (handsDone: number): void => report({ handsDone });
    const answer = answers.has(key)
      ? Promise.resolve(answers.get(key))
      : runTask(...(JSON.parse(key) as [Name, Input<Name>]), { signal, onProgress });
    answer.then(
      (value) => {
        keep(key, value);
        return report({ data: value });
      },
      () => report({ failed: true }),
    );
    return () => wanted.abort();
  }, [key, failed]);

  const retry = (): void => setLatest(undefined);
  return { data: data as Output<Name> | undefined, failed, handsDone: run?.handsDone ?? 0, retry };
}
