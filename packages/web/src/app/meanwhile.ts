// Playing the computer while a lobby fills. A second session keeps the seat, and watches the door.

import { roomFragment, type Kept } from '@boneyard/client';
import type { RoomView } from '@boneyard/dealer/room';
import { enterRoom } from '../services/rooms/session.ts';
import { getSettings } from '../services/settings.ts';
import { playSound } from '../services/sound.ts';
import { screen, show, start } from './navigation.ts';

/** Long enough for the room's own session to connect, so that the player is never shown as away. */
const HANDOVER_MS = 3000;

let stopWaiting: (() => void) | undefined;

function hasNews(lobby: RoomView, { phase, people }: RoomView): boolean {
  const isNew = (id: number): boolean => lobby.people.every((each) => each.id !== id);
  return phase !== 'lobby' || people.some(({ id, seat }) => seat !== undefined && isNew(id));
}

/** The match against the computer is saved like any other, so being called back loses nothing. */
export function playMeanwhile(lobby: RoomView, kept: Kept): void {
  stopWaiting?.();
  const session = enterRoom(lobby.id, kept, () => stop());
  const watching = [
    session.state.subscribe(({ view }) => {
      if (!view || !hasNews(lobby, view)) return;
      stop();
      if (getSettings().sound) playSound('score', 0);
      show({ kind: 'room', fragment: roomFragment(lobby.id) });
    }),
    screen.subscribe(({ kind }) => kind === 'match' || stop()),
  ];
  function stop(): void {
    for (const { unsubscribe } of watching) unsubscribe();
    setTimeout(session.close, HANDOVER_MS);
  }
  stopWaiting = stop;
  const { table, house, target } = lobby.setup;
  void start({ mode: { kind: 'solo' }, table, house, target, level: getSettings().level });
}
