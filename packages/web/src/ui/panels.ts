// What is open over the table. Each panel is an entry in the history, so Back closes it.

import type { MatchRecord } from '@boneyard/engine';
import { createAtom } from '@xstate/store';

export type PanelSpec =
  | { readonly name: 'fair' | 'scores' | 'settings' | 'statistics' | 'help' | 'options' }
  | { readonly name: 'daily'; readonly date: string }
  | { readonly name: 'review'; readonly record: MatchRecord; readonly hand?: number }
  | { readonly name: 'trouble'; readonly message: string };

export const openPanels = createAtom<readonly PanelSpec[]>([]);

export function openPanel(panel: PanelSpec): void {
  openPanels.set((open) => [...open, panel]);
}

export function closePanels(count = Infinity): void {
  openPanels.set((open) => open.slice(0, -count));
}

function panelsInHistory(): number {
  return (history.state as { panels?: number } | null)?.panels ?? 0;
}

export function followHistory(): void {
  // Going back takes a moment, and nothing may be pushed until it is done.
  let rewinding = false;
  const matchHistoryToPanels = (): void => {
    const extra = panelsInHistory() - openPanels.get().length;
    if (rewinding || extra === 0) return;
    rewinding = extra > 0;
    if (rewinding) history.go(-extra);
    else history.pushState({ panels: panelsInHistory() + 1 }, '');
  };
  history.replaceState(null, '');
  openPanels.subscribe(matchHistoryToPanels);
  addEventListener('popstate', () => {
    if (!rewinding) return openPanels.set((open) => open.slice(0, panelsInHistory()));
    rewinding = false;
    matchHistoryToPanels();
  });
}
