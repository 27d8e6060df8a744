import { useEffect } from 'react';
import { MatchContext } from '../../match/context.ts';

/** Puts the keyboard on the next thing to do, unless the player has taken it somewhere of their own. */
export function useNextFocus(): void {
  const moment = MatchContext.useSelector(({ value, context }) =>
    JSON.stringify([value, context.projection.at, context.lifted]),
  );
  useEffect(() => {
    const active = document.activeElement;
    const isAdrift = active === document.body || active?.closest('[data-hand], .desk');
    if (!isAdrift || !moment) return;
    const next =
      document.querySelector<HTMLElement>('[data-next]') ??
      document.querySelector<HTMLElement>('[data-hand] [aria-disabled="false"]');
    // Before any input a browser would show the ring, which a resumed match on a phone has no use for.
    const isUntouched = navigator.userActivation?.hasBeenActive === false;
    next?.focus({ preventScroll: true, ...(isUntouched && { focusVisible: false }) });
  }, [moment]);
}
