import { useEffect } from 'react';

/** Keeps the screen on while the component is mounted and `isWanted` holds. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    let lock: Promise<WakeLockSentinel | void> | undefined;
    // The browser drops the lock whenever the page is hidden, and refuses it on a low battery.
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => {});
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
