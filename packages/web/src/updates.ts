import { Workbox } from 'workbox-window';
import type { GameActor } from './machine/context.ts';
import { openPanels } from './ui/panels.ts';

/** Installs the offline copy, and moves to a new release only at an idle menu. */
export function followReleases(actor: GameActor): void {
  // Service workers need https or localhost. Elsewhere the game is simply not offline.
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  const workbox = new Workbox('./sw.js', { updateViaCache: 'none' });
  let move: (() => void) | undefined;
  const moveIfIdle = (): void => {
    const state = actor.getSnapshot();
    if (!move || !state.matches('menu') || state.context.cut || openPanels.get().length > 0) return;
    const due = move;
    move = undefined;
    due();
  };
  const whenIdle = (action: () => void): void => {
    move = action;
    moveIfIdle();
  };
  let hasWorker = navigator.serviceWorker.controller !== null;
  workbox.addEventListener('waiting', () => whenIdle(() => workbox.messageSkipWaiting()));
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (hasWorker) whenIdle(() => location.reload());
    hasWorker = true;
  });
  actor.subscribe(moveIfIdle);
  openPanels.subscribe(moveIfIdle);

  // An installed game may stay open for weeks, so it looks again whenever it is brought forward.
  // Either step fails when offline, and is tried again the next time.
  document.addEventListener('visibilitychange', () => void workbox.update().catch(() => {}));
  workbox
    .register()
    .then(() => workbox.update())
    .catch(() => {});
}
