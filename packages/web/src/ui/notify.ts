import { createAtom } from '@xstate/store';

/** What the player has yet to dismiss. */
export const notices = createAtom<readonly string[]>([]);

export function notify(text: string): void {
  notices.set((shown) => (shown.includes(text) ? shown : [...shown, text]));
}

export function dismiss(text: string): void {
  notices.set((shown) => shown.filter((other) => other !== text));
}
