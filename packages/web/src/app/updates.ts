import { i18n } from '@lingui/core';
import { createAtom, type ReadonlyAtom } from '@xstate/store';
import { hasUnsaved } from '../services/storage/index.ts';

/** Service workers need https or localhost. Elsewhere the game is simply not offline. */
const canInstall = import.meta.env.PROD && 'serviceWorker' in navigator;
const TAKE_OVER = { type: 'SKIP_WAITING' };

/** Each look starts afresh, so that a download which failed is tried again at the next. */
function register(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register('./sw.js', { updateViaCache: 'none' });
}

/** Installs the offline copy, and moves to a new release only while `isIdle`. */
export function followReleases(isIdle: ReadonlyAtom<boolean>, reload: () => void): void {
  if (!canInstall) return;
  const { serviceWorker } = navigator;
  const waiting = createAtom<ServiceWorker | null>(null);
  let hasWorker = serviceWorker.controller !== null;
  let isOutdated = false;

  const moveIfIdle = (): void => {
    if (!isIdle.get() || hasUnsaved()) return;
    if (isOutdated) reload();
    else waiting.get()?.postMessage(TAKE_OVER);
  };
  // Put off, so that a screen on its way in or out is not taken for the menu at rest.
  isIdle.subscribe(() => setTimeout(moveIfIdle, 300));
  waiting.subscribe(moveIfIdle);
  serviceWorker.addEventListener('controllerchange', () => {
    isOutdated = hasWorker;
    hasWorker = true;
    moveIfIdle();
  });

  const keepLanguage = (): void =>
    serviceWorker.controller?.postMessage({ type: 'KEEP_LANGUAGE', language: i18n.locale });
  i18n.on('change', keepLanguage);
  serviceWorker.addEventListener('controllerchange', keepLanguage);

  const look = async (): Promise<void> => {
    keepLanguage();
    const registration = await register();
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

async function activateNewest(): Promise<void> {
  const registration = await register();
  await registration.update();
  const newest = registration.installing ?? registration.waiting;
  if (!newest) return;
  await new Promise<void>((resolve) => {
    const advance = (): void => {
      if (newest.state === 'installed') newest.postMessage(TAKE_OVER);
      else if (newest.state === 'activated' || newest.state === 'redundant') resolve();
    };
    newest.addEventListener('statechange', advance);
    advance();
  });
}

/** Reloads at the same address, on the host's newest release if that can be fetched. */
export async function reloadToNewest(): Promise<void> {
  if (canInstall) await activateNewest().catch(() => {});
  location.reload();
}
