import { proxy, type Remote } from 'comlink';
import { useState } from 'react';
import useSWRImmutable from 'swr/immutable';
import { ask } from './client.ts';
import type { Brain } from './worker.ts';

export interface Task<T> {
  readonly data?: T;
  readonly failed: boolean;
  readonly handsDone: number;
}

/** A long task in the worker, which reports after each hand. Its answer is kept under `key`. */
export function useTask<T>(
  key: readonly unknown[],
  run: (brain: Remote<Brain>, onHand: (hands: number) => void) => Promise<T>,
): Task<T> {
  const [handsDone, setHandsDone] = useState(0);
  const onHand = proxy((hands: number) => setHandsDone(hands));
  const { data, error } = useSWRImmutable(key, () => ask((brain) => run(brain, onHand)), {
    shouldRetryOnError: false,
  });
  return { data, failed: error !== undefined, handsDone };
}
