// What is open over the table. Each panel is an entry in the history, so Back closes it.

import type { MatchRecord } from '@boneyard/engine';
import { createAtom } from '@xstate/store';

export type PanelSpec =
  | { readonly name: 'fair' | 'scores' | 'settings' | 'statistics' | 'help' | 'options' }
  | { readonly name: 'daily'; readonly date: string }
  | { readonly name: 'review'; readonly record: MatchRecord; readonly hand?: number }
  | { readonly name: 'trouble'; readonly message: string };

export const openPanels = createAtom<readonly PanelSpec[]>([]);

const depthOf = (state: unknown): number => (state as { panels?: number } | null)?.panels ?? 0;

/** Going back takes a moment, and until then the history still counts the closed panels. */
let leaving: Promise<unknown> | undefined;

export function openPanel(panel: PanelSpec): void {
  openPanels.set((open) => [...open, panel]);
  const panels = openPanels.get().length;
  void Promise.resolve(leaving).then(() => history.pushState({ panels }, ''));
}

export function closePanels(count = openPanels.get().length): void {
  if (count === 0 || openPanels.get().length === 0) return;
  openPanels.set((open) => open.slice(0, -count));
  leaving = Promise.resolve(leaving).then(() =>
    new Promise((resolve) => {
      addEventListener('popstate', resolve, { once: true });
      history.go(-count);
    }).then(() => (ownSteps -= 1)),
  );
  ownSteps += 1;
}

/** Steps back that the page has asked for itself, and already shown. */
let ownSteps = 0;

export function followHistory(): void {
  history.replaceState(null, '');
  addEventListener('popstate', ({ state }) => {
    if (ownSteps === 0) openPanels.set((open) => open.slice(0, depthOf(state)));
  });
}
