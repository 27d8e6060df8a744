import { useEffect, useState } from 'react';
import { watch, type Store } from './database.ts';

/**
 * What `load` reads, again after every change to `stores` in any tab, and nothing until the first
 * answer. Both arguments must keep their identity between renders.
 */
export function useStored<T>(stores: readonly Store[], load: () => Promise<T>): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let isWanted = true;
    const refresh = (): Promise<unknown> => load().then((found) => isWanted && setValue(found));
    const stop = watch(stores, refresh);
    void refresh();
    return () => {
      isWanted = false;
      stop();
    };
  }, [stores, load]);
  return value;
}
