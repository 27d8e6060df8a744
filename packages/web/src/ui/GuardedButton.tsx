import { useEffect, useState, type ComponentProps, type ReactElement } from 'react';

/** Longer than the gap between a tap and a second one that was meant for the same thing. */
const GUARD_MS = 1000;

/**
 * For what reveals or cannot be undone. It is off for a moment after it appears, since a thumb may
 * be on its way to whatever stood there before.
 */
export function GuardedButton({ onClick, ...button }: ComponentProps<'button'>): ReactElement {
  const [isLive, setLive] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLive(true), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  // Not `disabled`, which could not take the keyboard's focus meanwhile.
  return <button {...button} aria-disabled={!isLive} onClick={isLive ? onClick : undefined} />;
}
