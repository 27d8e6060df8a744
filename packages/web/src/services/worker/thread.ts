import { wrap, type Remote } from 'comlink';
import type { Api } from './worker.ts';

/** A worker, which is ended once it is retired and no task waits for it. */
export class Thread {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly api: Remote<Api> = wrap<Api>(this.#worker);
  #waiting = 0;
  isRetired = false;

  constructor() {
    this.#worker.addEventListener('error', () => this.retire());
  }

  /** Keeps the worker for a task until `done` aborts. */
  hold(done: AbortSignal, onCrash: () => void): void {
    this.#waiting++;
    this.#worker.addEventListener('error', onCrash, { once: true, signal: done });
    done.addEventListener('abort', () => {
      this.#waiting--;
      if (this.isRetired) this.retire();
    });
  }

  /** It gets no new task, but may still answer those that it has. */
  retire(): void {
    this.isRetired = true;
    if (this.#waiting === 0) this.#worker.terminate();
  }
}
