import { useEffect, useRef } from 'react';
import { MatchContext } from '../../match/context.ts';

/** Puts the keyboard on the next thing to do, unless the player has taken it somewhere of their own. */
export function useNextFocus(): void {
  const moment = MatchContext.useSelector(({ value, context }) =>
    JSON.stringify([value, context.projection.at]),
  );
  const lifted = MatchContext.useSelector(({ context }) => context.lifted);
  const wasLifted = useRef(lifted);
  useEffect(() => {
    const putDown = wasLifted.current;
    wasLifted.current = lifted;
    const active = document.activeElement;
    const isAdrift = active === document.body || active?.closest('[data-hand], .action-bar');
    if (!isAdrift || !moment) return;
    const playable = '[data-hand] [aria-disabled="false"]';
    const [next] = [
      '[data-next]',
      `${playable}[data-tile="${putDown}"]`,
      '.hinted',
      playable,
    ].flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? []);
    // Before any input a browser would show the ring, which a resumed match on a phone has no use for.
    const isUntouched = navigator.userActivation?.hasBeenActive === false;
    next?.focus({ preventScroll: true, ...(isUntouched && { focusVisible: false }) });
  }, [moment, lifted]);
}
