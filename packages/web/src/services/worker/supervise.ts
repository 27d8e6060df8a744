import type { Remote } from 'comlink';
import type { Thread } from './thread.ts';
import type { Api } from './worker.ts';

// Waits are counted in pings and not by the clock, which runs on while a phone sleeps.
const PING_MS = 500;
const PINGS_BEFORE_A_SPARE = 6;
const PINGS_WITHOUT_PROGRESS = 40;
const MOST_THREADS = 3;

/** Doubled at each stall, so that trying again succeeds on a connection that is only slow. */
let patience = PINGS_WITHOUT_PROGRESS;

/** `hold` keeps the task from counting as stalled until its promise settles. */
type Task<T> = (api: Remote<Api>, hold: (wait: Promise<unknown>) => Promise<void>) => Promise<T>;

interface Options {
  readonly signal?: AbortSignal;
  /** A spare is worth it only for a short task: a long one would be slowed by its own copy. */
  readonly usesSpares: boolean;
}

/**
 * Runs a task until it answers, fails, stalls or is cancelled. A worker can die without any event,
 * and then looks just like a slow one. So a silent worker is never ended: a spare is asked too, and
 * the first answer is taken.
 */
export function supervise<T>(
  obtain: () => Thread,
  task: Task<T>,
  { signal, usesSpares }: Options,
): Promise<T> {
  const done = new AbortController();
  const asked: Thread[] = [];
  let unanswered = 0;
  let withoutProgress = 0;
  let holds = 0;
  let crashes = 0;

  async function hold(wait: Promise<unknown>): Promise<void> {
    holds++;
    await wait;
    holds--;
    withoutProgress = 0;
  }

  return new Promise<T>((resolve, reject) => {
    function fail(error: unknown): void {
      for (const thread of asked) thread.retire();
      reject(error);
    }

    function askAnother(): void {
      if (asked.length === MOST_THREADS) return;
      asked.at(-1)?.retire();
      const thread = obtain();
      asked.push(thread);
      unanswered = 0;
      thread.hold(done.signal, () => {
        if (++crashes === MOST_THREADS) fail(new Error('the worker cannot start'));
        else askAnother();
      });
      task(thread.api, hold).then(resolve, fail);
    }

    function ping(): void {
      if (holds === 0 && ++withoutProgress > patience) {
        patience *= 2;
        return fail(new Error('the worker is making no progress'));
      }
      if (!usesSpares) return;
      if (++unanswered > PINGS_BEFORE_A_SPARE * asked.length) askAnother();
      for (const thread of asked) void thread.api.ping().then(() => (unanswered = 0));
    }

    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
    const timer = setInterval(ping, PING_MS);
    done.signal.addEventListener('abort', () => clearInterval(timer));
    askAnother();
  }).finally(() => done.abort());
}
