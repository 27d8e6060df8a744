// This browser in a room. No view is shown until it has been checked and noted.

import type { Projection } from '@boneyard/dealer';
import type { RoomCommand, RoomRefusal, RoomView } from '@boneyard/dealer/room';
import { createAtom, type ReadonlyAtom } from '@xstate/store';
import pLimit from 'p-limit';
import { hasUnsaved } from '../storage/index.ts';
import { keepResult } from '../storage/settle.ts';
import { auditComputers, canAudit, type Audit } from './audit.ts';
import { forgetRoom, reviseRoom, type KeptRoom } from './kept.ts';
import { openRoomSocket } from './room-socket.ts';
import { noteView } from './note-view.ts';
import { isSpent } from './requests.ts';
import type { Trouble } from './socket.ts';

export interface RoomState {
  /** Absent until the first has come. */
  readonly view?: RoomView;
  readonly kept: KeptRoom;
  /** Whether the last try to reach the room failed. */
  readonly isOffline: boolean;
  /** The server's clock, less this device's. */
  readonly skew: number;
  /** Of the last match that ended. */
  readonly audit?: Audit & { readonly seal: string };
}

export interface RoomSession {
  readonly state: ReadonlyAtom<RoomState>;
  /** Resolves once the command's view is on show, or with the reason that it was refused. */
  send(command: RoomCommand): Promise<RoomRefusal | undefined>;
  close(): void;
}

export function enterRoom(
  room: string,
  first: KeptRoom,
  onEnd: (reason: Trouble) => void,
): RoomSession {
  const { secret } = first;
  const state = createAtom<RoomState>({ kept: first, isOffline: false, skew: 0 });
  const change = (changes: Partial<RoomState>): void => state.set({ ...state.get(), ...changes });
  const pending = new Map<string, Promise<RoomRefusal | undefined>>();
  const [noting, sending] = [pLimit(1), pLimit(1)];

  const socket = openRoomSocket(
    { room, secret },
    {
      onView(view, now) {
        const skew = now - Date.now();
        noting(note, view, skew).catch(() => onEnd({ code: 'malformed' }));
      },
      onOnline: (isOnline) => change({ isOffline: !isOnline }),
      async onEnd(reason) {
        if (isSpent(reason)) await forgetRoom(room, secret);
        onEnd(reason);
      },
    },
  );
  socket.catch(() => onEnd({ code: 'unreachable' }));

  /** Without `after`, a command answers the view that the one before it left. */
  function send(command: RoomCommand, after?: number): Promise<RoomRefusal | undefined> {
    return sending(async () => {
      const request = { after: after ?? state.get().view!.number, command };
      const refusal = await (await socket).command(request);
      await noting(() => {});
      return refusal;
    });
  }

  async function finish(match: Projection): Promise<void> {
    const { seal, record } = match;
    change({ audit: { seal, kind: 'running' } });
    const audit = await auditComputers(record);
    if (state.get().audit?.seal === seal) change({ audit: { ...audit, seal } });
    if (audit.kind !== 'failed') return;
    const failedAudit = { seal, hand: audit.hand };
    await reviseRoom(room, secret, (kept) => ({ ...kept, failedAudit }));
    change({ kept: { ...state.get().kept, failedAudit } });
  }

  async function note(view: RoomView, skew: number): Promise<void> {
    const { kept, isBehind, send: owed } = await noteView(room, state.get().kept, view);
    if (isBehind) return;
    const isNewResult = view.result?.seal !== state.get().view?.result?.seal;
    // Before the view is shown, since any command that answers it tells the room to forget the result.
    if (view.result && isNewResult) await keepResult(view.result);
    change({ view, kept, skew });
    if (owed && !canAudit(view.cut!)) return onEnd({ code: 'oldPage' });
    // Notes that are only in memory would be lost by a reload, and the match then look forged.
    if (owed && hasUnsaved()) return onEnd({ code: 'cannotStore' });
    // Tied to this view, so that a part is never sent under a later seal.
    if (owed) void send(owed, view.number);
    if (view.match?.result && view.match.seal !== state.get().audit?.seal) void finish(view.match);
  }

  /** A second tap, while the first is on its way, sends nothing more. */
  function sendOnce(command: RoomCommand): Promise<RoomRefusal | undefined> {
    const key = JSON.stringify(command);
    const sent = pending.get(key) ?? send(command).finally(() => pending.delete(key));
    pending.set(key, sent);
    return sent;
  }

  return {
    state,
    send: sendOnce,
    close: () =>
      void socket.then(
        ({ close }) => close(),
        () => {},
      ),
  };
}
