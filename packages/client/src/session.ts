// One person, or program, in a room. No view is shown until it has been checked and noted.

import type { Projection } from '@boneyard/dealer';
import { observe } from '@boneyard/dealer/room';
import type { Notes, Observation, RoomCommand, RoomRefusal, RoomView } from '@boneyard/dealer/room';
import { createAtom, type ReadonlyAtom } from '@xstate/store';
import pLimit from 'p-limit';
import { auditComputers, canAudit, type Audit, type Verify } from './audit.ts';
import { openRoomSocket, type RoomSocket } from './room-socket.ts';
import type { Trouble } from './trouble.ts';

/** What a client must remember of a room. */
export interface Kept {
  readonly secret: string;
  /** `notes.discrepancy` is set once the server has been caught out. */
  readonly notes?: Notes;
  readonly failedAudit?: { readonly seal: string; readonly hand?: number };
}

type Noted = Observation & { readonly kept: Kept };

/** What differs between a browser and a program. With only `verify`, all is kept in memory. */
export interface Device {
  /** `verifyRecord`, here or in a worker. */
  readonly verify: Verify;
  /** Calls `observe`, and stores the notes that it gives. */
  noteView?(known: Kept, view: RoomView): Promise<Noted>;
  hasUnsaved?(): boolean;
  keepResult?(result: Projection): Promise<void>;
  keepFailedAudit?(failedAudit: Kept['failedAudit']): Promise<void>;
}

async function noteInMemory(known: Kept, view: RoomView): Promise<Noted> {
  const seen = observe(known.notes, view);
  return { ...seen, kept: { ...known, notes: seen.notes } };
}

export interface RoomState {
  /** Absent until the first has come. */
  readonly view?: RoomView;
  readonly kept: Kept;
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
  /** Finds out now whether the connection lives, as after a sleep or a change of network. */
  checkConnection(): void;
  close(): void;
}

/** After `create` or `join`. `onEnd` says why nothing more will come: close the session then. */
export function enterRoom(
  {
    server,
    room,
    kept: first,
  }: { readonly server: string; readonly room: string; readonly kept: Kept },
  device: Device,
  onEnd: (reason: Trouble) => void,
): RoomSession {
  const { secret } = first;
  const { noteView = noteInMemory } = device;
  const state = createAtom<RoomState>({ kept: first, isOffline: false, skew: 0 });
  let isClosed = false;
  const change = (changes: Partial<RoomState>): void => {
    if (!isClosed) state.set({ ...state.get(), ...changes });
  };
  const pending = new Map<string, Promise<RoomRefusal | undefined>>();
  const [noting, sending] = [pLimit(1), pLimit(1)];

  const socket = openRoomSocket(
    server,
    { room, secret },
    {
      onView(view, now) {
        const skew = now - Date.now();
        noting(note, view, skew).catch(() => onEnd({ code: 'malformed' }));
      },
      onOnline: (isOnline) => change({ isOffline: !isOnline }),
      onEnd,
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
    const audit = await auditComputers(record, device.verify);
    if (state.get().audit?.seal === seal) change({ audit: { ...audit, seal } });
    if (audit.kind !== 'failed') return;
    const failedAudit = { seal, hand: audit.hand };
    await device.keepFailedAudit?.(failedAudit);
    change({ kept: { ...state.get().kept, failedAudit } });
  }

  async function note(view: RoomView, skew: number): Promise<void> {
    const { kept, isBehind, send: owed } = await noteView(state.get().kept, view);
    if (isBehind) return;
    const isNewResult = view.result?.seal !== state.get().view?.result?.seal;
    // Before the view is shown, since any command that answers it tells the room to forget the result.
    if (view.result && isNewResult) await device.keepResult?.(view.result);
    change({ view, kept, skew });
    if (owed && !canAudit(view.cut!)) return onEnd({ code: 'oldPage' });
    // Notes that are only in memory would be lost by a reload, and the match then look forged.
    if (owed && device.hasUnsaved?.()) return onEnd({ code: 'cannotStore' });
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

  // A socket that could not be opened has been reported.
  const withSocket = (use: (open: RoomSocket) => void): void => void socket.then(use, () => {});
  return {
    state,
    send: sendOnce,
    checkConnection: () => withSocket((open) => open.checkConnection()),
    close() {
      isClosed = true;
      withSocket((open) => open.close());
    },
  };
}
