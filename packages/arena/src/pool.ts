import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import { endpointOf } from './endpoint.ts';
import type { Tasks } from './worker.ts';

/** Hands the items, in order, to up to `jobs` threads. An abort leaves the rest undone. */
export async function inParallel<T>(
  jobs: number,
  items: readonly T[],
  work: (worker: Remote<Tasks>, item: T) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const queue = items.values();
  const runThread = async (): Promise<void> => {
    const thread = new Worker(new URL('./worker.js', import.meta.url));
    const worker = wrap<Tasks>(endpointOf(thread));
    const crashed = new Promise((_, reject) => thread.once('error', reject));
    const aborted = new Promise((resolve) => signal?.addEventListener('abort', resolve));
    const drain = async (): Promise<void> => {
      for (const item of queue) {
        if (signal?.aborted) return;
        await work(worker, item);
      }
    };
    try {
      await Promise.race([drain(), aborted, crashed]);
    } finally {
      await Promise.race([worker.stopBots(), crashed]).finally(() => thread.terminate());
    }
  };
  await Promise.all(Array.from({ length: Math.min(jobs, items.length) }, runThread));
}
