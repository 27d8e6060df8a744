// This browser in a room: the client's session, with the page's storage and worker.

import * as client from '@boneyard/client';
import { hasUnsaved } from '../storage/index.ts';
import { keepResult } from '../storage/settle.ts';
import { runTask } from '../worker/index.ts';
import { forgetRoom, reviseRoom, type KeptRoom } from './kept.ts';
import { noteView } from './note-view.ts';
import { serverAddress } from './socket.ts';

export function enterRoom(
  room: string,
  kept: KeptRoom,
  onEnd: (reason: client.Trouble) => void,
): client.RoomSession {
  const { secret } = kept;
  const device: client.Device = {
    verify: (record) => runTask('verify', record),
    noteView: (known, view) => noteView(room, known, view),
    hasUnsaved,
    keepResult,
    keepFailedAudit: (failedAudit) =>
      reviseRoom(room, secret, (stored) => ({ ...stored, failedAudit })),
  };
  const session = client.enterRoom(
    { server: serverAddress(), room, kept },
    device,
    async (reason) => {
      if (client.isSpent(reason)) await forgetRoom(room, secret);
      onEnd(reason);
    },
  );
  const closing = new AbortController();
  for (const event of ['visibilitychange', 'online']) {
    addEventListener(event, () => document.hidden || session.checkConnection(), {
      signal: closing.signal,
    });
  }
  return {
    ...session,
    close() {
      closing.abort();
      session.close();
    },
  };
}
