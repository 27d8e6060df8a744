// A browser makes a click from a touch by acting out a whole mouse, which on a slow phone takes as
// long as the move. The buttons that a match needs are clicked as the finger leaves them instead.

const QUICK_BUTTONS = '.game button, .menu .primary, .panel-head button';
/** A thumb that slips less than this is tapping. */
export const SLIP = 10;
/** A second touch this soon after a tap, and this near, makes a double tap. */
const DOUBLE = { ms: 300, px: 40 };

const root = document.documentElement;
let isTapping = false;

/** Whether the click being handled is a finger's. */
export const isFingerTapping = (): boolean => isTapping;

/** Whether the player last used a finger, and not a key. */
export const lastUsedFinger = (): boolean => root.hasAttribute('data-finger');

/** Puts off the slow part of a tap until the frame that answers it is on its way. */
export function afterAnswer(finish: () => void): void {
  requestAnimationFrame(() => setTimeout(finish));
}

function apart({ changedTouches: one }: TouchEvent, { changedTouches: other }: TouchEvent): number {
  return Math.hypot(one[0]!.clientX - other[0]!.clientX, one[0]!.clientY - other[0]!.clientY);
}

export function followFingers(): void {
  let press: TouchEvent | undefined;
  let lastTap: TouchEvent | undefined;
  addEventListener('keydown', () => root.removeAttribute('data-finger'), true);
  addEventListener('touchstart', (event) => {
    root.toggleAttribute('data-finger', true);
    press = event.touches.length === 1 ? event : undefined;
  });
  addEventListener('touchmove', (event) => {
    if (press && apart(press, event) > SLIP) press = undefined;
  });
  addEventListener('touchend', (event) => {
    if (!press) return;
    const isSecond =
      lastTap &&
      press.timeStamp - lastTap.timeStamp < DOUBLE.ms &&
      apart(lastTap, press) < DOUBLE.px;
    [press, lastTap] = [undefined, event];
    const button = (event.target as Element).closest(QUICK_BUTTONS);
    // A touch that stopped a scroll cannot be cancelled, and is no tap.
    if (!button || !event.cancelable) return;
    event.preventDefault();
    isTapping = true;
    button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: isSecond ? 2 : 1 }));
    isTapping = false;
  });
}
