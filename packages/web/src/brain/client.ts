import { chooseAction, type Level } from '@boneyard/ai-wasm';
import type { View } from '@boneyard/engine';
import { wrap, type Remote } from 'comlink';
import type { Brain } from './worker.ts';

/** How long a worker may be silent at each attempt. A slow device gets more time on the next. */
const PATIENCE_MS = [3000, 8000, 20_000];
const PING_MS = 500;

interface Thread {
  readonly brain: Remote<Brain>;
  /** Rejects when the worker is given up on. */
  readonly death: Promise<never>;
  kill(): void;
}

let thread: Thread | undefined;

function startThread(): Thread {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const life = new AbortController();
  const death = new Promise<never>((_, reject) => {
    life.signal.addEventListener('abort', () => reject(new Error('the worker stopped')));
  });
  death.catch(() => worker.terminate());
  const started: Thread = {
    brain: wrap<Brain>(worker),
    death,
    kill() {
      if (thread === started) thread = undefined;
      life.abort();
    },
  };
  worker.addEventListener('error', started.kill);
  return started;
}

/** A worker can die without any event, so it is pinged for as long as it owes an answer. */
async function attempt<T>(
  task: (brain: Remote<Brain>) => Promise<T>,
  patience: number,
): Promise<T> {
  const { brain, death, kill } = (thread ??= startThread());
  // Counted in pings and not by the clock, which runs on while a phone sleeps.
  let unanswered = 0;
  const watch = setInterval(() => {
    if (++unanswered * PING_MS > patience) kill();
    void brain.ping().then(() => (unanswered = 0));
  }, PING_MS);
  try {
    return await Promise.race([task(brain), death]);
  } finally {
    clearInterval(watch);
  }
}

/** Runs a task in the worker, starting a new worker and asking again if it dies. */
export function ask<T>(task: (brain: Remote<Brain>) => Promise<T>): Promise<T> {
  const [first, ...later] = PATIENCE_MS;
  return later.reduce(
    (answer, patience) => answer.catch(() => attempt(task, patience)),
    attempt(task, first!),
  );
}

/** Easy and Medium need neither the module nor a worker, so they play wherever the page runs. */
export function askComputer(level: Level, view: View): Promise<string> {
  return level === 'hard'
    ? ask((brain) => brain.chooseAction(level, view))
    : chooseAction(level, view);
}
