import { useEffect } from 'react';

/**
 * Puts the keyboard on the next thing to do whenever `moment` changes, unless the player has taken
 * it somewhere of their own.
 */
export function useNextFocus(moment: string): void {
  useEffect(() => {
    const active = document.activeElement;
    const isAdrift = !active || active === document.body || active.closest('[data-hand], .prompt');
    if (!isAdrift || !moment) return;
    const next =
      document.querySelector<HTMLElement>('[data-next]') ??
      document.querySelector<HTMLElement>('[data-hand] [aria-disabled="false"]');
    next?.focus({ preventScroll: true });
  }, [moment]);
}
