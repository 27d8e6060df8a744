import { createAtom, type ReadonlyAtom } from '@xstate/store';
import { hasUnsaved } from '../services/storage/index.ts';

/** Installs the offline copy, and moves to a new release only while `isIdle`. */
export function followReleases(isIdle: ReadonlyAtom<boolean>, reload: () => void): void {
  // Service workers need https or localhost. Elsewhere the game is simply not offline.
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  const { serviceWorker } = navigator;
  const waiting = createAtom<ServiceWorker | null>(null);
  let hasWorker = serviceWorker.controller !== null;
  let isOutdated = false;

  const moveIfIdle = (): void => {
    if (!isIdle.get() || hasUnsaved()) return;
    if (isOutdated) reload();
    else waiting.get()?.postMessage({ type: 'SKIP_WAITING' });
  };
  isIdle.subscribe(moveIfIdle);
  waiting.subscribe(moveIfIdle);
  serviceWorker.addEventListener('controllerchange', () => {
    isOutdated = hasWorker;
    hasWorker = true;
    moveIfIdle();
  });

  // Each look starts afresh, so that a download which failed is tried again at the next.
  const look = async (): Promise<void> => {
    const registration = await serviceWorker.register('./sw.js', { updateViaCache: 'none' });
    const note = (): void => waiting.set(registration.waiting);
    const watch = (): void => registration.installing?.addEventListener('statechange', note);
    registration.onupdatefound = watch;
    watch();
    note();
    await registration.update();
  };
  const lookQuietly = (): void => void look().catch(() => {});
  // An installed game may stay open for weeks.
  document.addEventListener('visibilitychange', lookQuietly);
  addEventListener('online', lookQuietly);
  lookQuietly();
}
