// The one owner of the history. Each open layer (the table, a panel) is an entry in it, so that
// Back closes the top one, and the address shows what a reload should open again.

import { createAtom } from '@xstate/store';
import { useEffect, useEffectEvent } from 'react';
import { addressOf } from './address.ts';

interface Layer {
  readonly close: () => void;
}

/** From the bottom up. */
export const openLayers = createAtom<readonly Layer[]>([]);
/** The address's query, with its question mark. */
export const query = createAtom('');
const fragments = createAtom<readonly string[]>([]);

/** While the component is mounted, Back calls `onBack`. A screen lies under every panel. */
export function useBack(onBack: () => void, kind: 'screen' | 'panel' = 'panel'): void {
  const close = useEffectEvent(onBack);
  useEffect(() => {
    const layer = { close: () => close() };
    openLayers.set((open) => (kind === 'screen' ? [layer, ...open] : [...open, layer]));
    return () => openLayers.set((open) => open.filter((other) => other !== layer));
  }, [kind]);
}

/** While the component is mounted, the address ends in `fragment`, such as `#daily=2027-01-31`. */
export function useFragment(fragment: string): void {
  useEffect(() => {
    fragments.set((shown) => [...shown, fragment]);
    return () => fragments.set((shown) => shown.toSpliced(shown.lastIndexOf(fragment), 1));
  }, [fragment]);
}

function layersInHistory(): number {
  return (history.state as { layers?: number } | null)?.layers ?? 0;
}

/** Calls `onLink` with the fragment that the page opened on, and with each one followed later. */
export function followHistory(onLink: (fragment: string) => void): void {
  // Going back takes a moment, and nothing may be pushed until it is done.
  let isRewinding = false;
  const matchHistoryToLayers = (): void => {
    if (isRewinding) return;
    const wanted = openLayers.get().length;
    isRewinding = layersInHistory() > wanted;
    if (isRewinding) return history.go(wanted - layersInHistory());
    while (layersInHistory() < wanted) history.pushState({ layers: layersInHistory() + 1 }, '');
    const address = addressOf(query.get() + (fragments.get().at(-1) ?? ''));
    if (address !== location.href) history.replaceState({ layers: wanted }, '', address);
  };
  // Put off, so that one layer replacing another leaves the history alone.
  const matchSoon = (): void => void setTimeout(matchHistoryToLayers);

  onLink(location.hash);
  history.replaceState({ layers: layersInHistory() }, '');
  openLayers.subscribe(matchSoon);
  query.subscribe(matchSoon);
  fragments.subscribe(matchSoon);
  addEventListener('popstate', ({ state }) => {
    const open = openLayers.get();
    if (!state) {
      // A link followed within the page has made the entry for the layer that it will open.
      history.replaceState({ layers: open.length + 1 }, '');
      return onLink(location.hash);
    }
    const wasBack = !isRewinding && layersInHistory() < open.length;
    isRewinding = false;
    if (wasBack) for (const layer of open.slice(layersInHistory()).reverse()) layer.close();
    else matchHistoryToLayers();
  });
}
