// A lasting connection to one room. Socket.IO reconnects, and sends again what had no answer.

import { applyUpdate } from '@boneyard/dealer/room';
import type { RequestOf, RoomRefusal, RoomView } from '@boneyard/dealer/room';
import { ask, makeSocket, refusalIn } from './socket.ts';

const RETRY_MS = 500;

export interface Listeners {
  /** `now` is the server's clock. */
  onView(view: RoomView, now: number): void;
  onOnline(isOnline: boolean): void;
  /** Nothing more will come. */
  onEnd(reason: RoomRefusal): void;
}

export interface RoomSocket {
  /** Waits out a lost connection, and resolves with the server's last word. */
  command(request: RequestOf<'command'>): Promise<RoomRefusal | undefined>;
  close(): void;
}

function isTemporary({ code }: RoomRefusal): boolean {
  return code === 'notEntered' || code === 'unavailable' || code === 'tooFast';
}

export async function openRoomSocket(
  place: RequestOf<'enter'>,
  listeners: Listeners,
): Promise<RoomSocket> {
  const socket = await makeSocket({ retries: Infinity, reconnectionDelayMax: 3000 });
  let view: RoomView | undefined;

  async function askUntilAnswered<Name extends 'enter' | 'command'>(
    name: Name,
    request: RequestOf<Name>,
    mayRetry: (refusal: RoomRefusal) => boolean,
  ): Promise<RoomRefusal | undefined> {
    for (;;) {
      const { refusal } = await ask(socket, name, request);
      if (refusal?.code !== 'notEntered') listeners.onOnline(refusal?.code !== 'unavailable');
      if (!refusal || !mayRetry(refusal)) return refusal;
      await new Promise((resolve) => setTimeout(resolve, refusal.wait ?? RETRY_MS));
    }
  }

  socket.on('connect', async () => {
    const refusal = await askUntilAnswered('enter', place, isTemporary);
    if (refusal) listeners.onEnd(refusal);
  });
  socket.on('connect_error', (error) => {
    const refusal = refusalIn(error);
    if (refusal) listeners.onEnd(refusal);
    else listeners.onOnline(false);
  });
  socket.on('disconnect', (reason) => {
    listeners.onOnline(false);
    // Socket.IO takes a server's own goodbye as final, but the room is still there.
    if (reason === 'io server disconnect') socket.connect();
  });
  socket.on('update', (update) => {
    view = applyUpdate(view, update);
    listeners.onView(view, update.now);
  });
  socket.on('gone', listeners.onEnd);
  socket.connect();

  return {
    // A phrase that came late would be out of place, and would hold up the plays behind it.
    command: (request) =>
      askUntilAnswered(
        'command',
        request,
        (refusal) => isTemporary(refusal) && request.command.type !== 'say',
      ),
    close: () => void socket.off().close(),
  };
}
