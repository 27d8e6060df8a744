// What this tab has on show. It outlasts a reload, and no other visit sees it.

type Name = 'match' | 'past match';

/** A browser that blocks storage throws, and has nothing to return to. */
function inSession<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

export function noteShown(name: Name, id = ''): void {
  inSession((storage) => storage.setItem(`boneyard ${name}`, id));
}

export function shownBeforeReload(name: Name): string | undefined {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'navigate') return undefined;
  return inSession((storage) => storage.getItem(`boneyard ${name}`)) || undefined;
}
