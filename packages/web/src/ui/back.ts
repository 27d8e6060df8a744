// Each open layer (the table, a panel) is an entry in the history, so that Back closes the top one.

import { createAtom } from '@xstate/store';
import { useEffect, useEffectEvent } from 'react';

interface Layer {
  readonly close: () => void;
}

/** From the bottom up. */
export const openLayers = createAtom<readonly Layer[]>([]);

/** While the component is mounted, Back calls `onBack`. A screen lies under every panel. */
export function useBack(onBack: () => void, kind: 'screen' | 'panel' = 'panel'): void {
  const close = useEffectEvent(onBack);
  useEffect(() => {
    const layer = { close: () => close() };
    openLayers.set((open) => (kind === 'screen' ? [layer, ...open] : [...open, layer]));
    return () => openLayers.set((open) => open.filter((other) => other !== layer));
  }, [kind]);
}

function layersInHistory(): number {
  return (history.state as { layers?: number } | null)?.layers ?? 0;
}

export function followHistory(): void {
  // Going back takes a moment, and nothing may be pushed until it is done.
  let isRewinding = false;
  const matchHistoryToLayers = (): void => {
    if (isRewinding) return;
    const wanted = openLayers.get().length;
    isRewinding = layersInHistory() > wanted;
    if (isRewinding) history.go(wanted - layersInHistory());
    else
      while (layersInHistory() < wanted) history.pushState({ layers: layersInHistory() + 1 }, '');
  };
  history.replaceState({ layers: 0 }, '');
  // Put off, so that one layer replacing another leaves the history alone.
  openLayers.subscribe(() => setTimeout(matchHistoryToLayers));
  addEventListener('popstate', ({ state }) => {
    const open = openLayers.get();
    // A link followed within the page has made the entry for the layer that it will open.
    if (!state) return history.replaceState({ layers: open.length + 1 }, '');
    const wasBack = !isRewinding && layersInHistory() < open.length;
    isRewinding = false;
    if (wasBack) for (const layer of open.slice(layersInHistory()).reverse()) layer.close();
    else matchHistoryToLayers();
  });
}
