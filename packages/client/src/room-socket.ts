// A lasting connection to one room. It connects again by itself, and sends again what had no answer.

import { applyUpdate, refuse } from '@boneyard/dealer/room';
import type { RequestOf, RoomRefusal, RoomView } from '@boneyard/dealer/room';
import { ask, makeSocket, refusalIn } from './socket.ts';

const RETRY_MS = 500;
/** A socket can die with no sign, as when a phone changes networks. This long a silence is taken for that. */
const SILENCE_MS = 4000;
/** A longer wait is told to the player, since it would hold up the plays behind it. */
const LONGEST_WAIT_MS = 1000;

const NOT_ENTERED = refuse('notEntered');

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
  checkConnection(): void;
  close(): void;
}

function isTemporary({ code, wait = 0 }: RoomRefusal): boolean {
  return ['notEntered', 'unavailable', 'tooFast'].includes(code) && wait <= LONGEST_WAIT_MS;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export async function openRoomSocket(
  server: string,
  place: RequestOf<'enter'>,
  listeners: Listeners,
): Promise<RoomSocket> {
  const socket = await makeSocket(server, { reconnectionDelayMax: 3000 });
  const closing = new AbortController();
  let view: RoomView | undefined;
  let hasEntered = false;

  /** Rejects if no answer comes, and then drops the connection for a new one. */
  async function askLive<Name extends 'enter' | 'command' | 'ping'>(
    name: Name,
    request: RequestOf<Name>,
  ): Promise<RoomRefusal | undefined> {
    const { id } = socket;
    try {
      // A whole view may be slow to come, and so has the usual time.
      const { refusal } = await ask(
        name === 'enter' ? socket : socket.timeout(SILENCE_MS),
        name,
        request,
      );
      if (name !== 'ping') listeners.onOnline(refusal?.code !== 'unavailable');
      return refusal;
    } catch (error) {
      if (socket.connected && socket.id === id) socket.disconnect().connect();
      throw error;
    }
  }

  async function enter(): Promise<void> {
    const { id } = socket;
    while (socket.id === id) {
      const refusal = await askLive('enter', place);
      hasEntered = !refusal;
      if (!refusal) return;
      if (!isTemporary(refusal)) return listeners.onEnd(refusal);
      await sleep(refusal.wait ?? RETRY_MS);
    }
  }

  async function command(request: RequestOf<'command'>): Promise<RoomRefusal | undefined> {
    while (!closing.signal.aborted) {
      const refusal = hasEntered
        ? await askLive('command', request).catch(() => NOT_ENTERED)
        : NOT_ENTERED;
      // A phrase that came late would be out of place.
      if (!refusal || !isTemporary(refusal) || request.command.type === 'say') return refusal;
      await sleep(refusal.wait ?? RETRY_MS);
    }
    return refuse('stale');
  }

  function checkConnection(): void {
    if (socket.connected) askLive('ping', {}).catch(() => {});
    // Not to sit out a try, or the pause after one, that began on the old network.
    else socket.disconnect().connect();
  }

  socket.on('connect', () => void enter().catch(() => {}));
  socket.on('connect_error', (error) => {
    const refusal = refusalIn(error);
    if (refusal) listeners.onEnd(refusal);
    else listeners.onOnline(false);
  });
  socket.on('disconnect', (reason) => {
    hasEntered = false;
    listeners.onOnline(false);
    // Socket.IO takes a server's own goodbye as final, but the room is still there.
    if (reason === 'io server disconnect') socket.connect();
  });
  socket.on('update', (update) => {
    view = applyUpdate(view, update);
    // The first update comes before the answer to `enter`, and may ask for a part of the cut.
    hasEntered = true;
    listeners.onView(view, update.now);
  });
  socket.on('gone', listeners.onEnd);
  socket.connect();

  return {
    command,
    checkConnection,
    close() {
      closing.abort();
      socket.off().close();
    },
  };
}
