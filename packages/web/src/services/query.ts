// Whatever takes time to load: stored data, a worker's answer, a server's. Components that ask for
// the same key share one load, which is cancelled when the last of them goes.

import { createAtom } from '@xstate/store';
import { useSelector } from '@xstate/store-react';
import { useEffect } from 'react';

export interface Source<T> {
  readonly key: string;
  readonly load: (signal: AbortSignal, onProgress: (done: number) => void) => Promise<T>;
  /** For an answer that changes. Returns the way to stop watching. */
  readonly watch?: (reload: () => void) => () => void;
}

interface State<T> {
  readonly data?: T;
  readonly failed?: boolean;
  readonly progress?: number;
}

export interface Loaded<T> extends Required<Omit<State<T>, 'data'>>, Pick<State<T>, 'data'> {
  readonly retry: () => void;
}

const IDLE_QUERIES_KEPT = 40;
const queries = new Map<string, Query<unknown>>();

class Query<T> {
  readonly state = createAtom<State<T>>({});
  users = 0;
  readonly #source: Source<T>;
  #wanted = new AbortController();
  #stopWatching?: () => void;

  constructor(source: Source<T>) {
    this.#source = source;
  }

  /** Never rejects. The last answer stays until the next one comes. */
  readonly reload = async (): Promise<void> => {
    const { signal } = this.#wanted;
    const { data, failed } = this.state.get();
    const report = (state: State<T>): void => void (signal.aborted || this.state.set(state));
    if (failed) report({ data });
    try {
      report({ data: await this.#source.load(signal, (progress) => report({ progress })) });
    } catch {
      report({ data, failed: true });
    }
  };

  /** Resolves once the first user's load has ended. */
  async hold(): Promise<void> {
    if (this.users++ > 0) return;
    this.#stopWatching = this.#source.watch?.(this.reload);
    if (this.state.get().data === undefined) await this.reload();
  }

  release(): void {
    if (--this.users > 0) return;
    this.#stopWatching?.();
    this.#wanted.abort();
    this.#wanted = new AbortController();
    this.state.set(({ data }) => (this.#source.watch ? {} : { data }));
  }
}

export function queryOf<T>(source: Source<T>): Query<T> {
  if (!queries.has(source.key)) {
    const idle = [...queries].filter(([, { users }]) => users === 0);
    for (const [key] of idle.slice(0, -IDLE_QUERIES_KEPT)) queries.delete(key);
    queries.set(source.key, new Query(source) as Query<unknown>);
  }
  return queries.get(source.key) as Query<T>;
}

const NOTHING: Source<never> = { key: '', load: () => new Promise(() => {}) };

/** Loads for as long as the component wants it, and nothing while `source` is undefined. */
export function useQuery<T>(source: Source<T> | undefined): Loaded<T> {
  const query = queryOf<T>(source ?? NOTHING);
  useEffect(() => {
    void query.hold();
    return () => query.release();
  }, [query]);
  const { data, failed = false, progress = 0 } = useSelector(query.state, (state) => state);
  return { data, failed, progress, retry: query.reload };
}
