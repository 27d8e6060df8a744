// The ways into a room. Each leaves its secret in storage, where a session finds it.

import { freshRoomSecret, type Setup, type Ticket } from '@boneyard/dealer/room';
import { forgetRoom, keptRooms, secretFor } from './kept.ts';
import { askOnce, type Reply, type Trouble } from './socket.ts';

/** Whether a secret that was good opens its room no longer, and never will again. */
export function isSpent({ code }: Trouble): boolean {
  return ['left', 'removed', 'moved', 'replaced'].includes(code);
}

export async function createRoom(name: string, setup: Setup): Promise<Reply<{ room: string }>> {
  const secret = freshRoomSecret();
  const reply = await askOnce('create', { secret, name, setup });
  if (!reply.refusal) await keptRooms.put(reply.room, { secret });
  return reply;
}

export async function joinRoom(room: string, name: string): Promise<Trouble | undefined> {
  const secret = await secretFor(room);
  const { refusal } = await askOnce('join', { room, secret, name });
  if (refusal && isSpent(refusal)) await forgetRoom(room, secret);
  return refusal;
}

export async function moveSeatHere({ room, secret, notes }: Ticket): Promise<Trouble | undefined> {
  // Kept apart until the server agrees, so that a spent link costs this browser nothing that it has.
  const pending = `moving ${secret}`;
  const newSecret = await secretFor(pending);
  const { refusal } = await askOnce('move', { room, secret, newSecret });
  if (!refusal) await keptRooms.put(room, { secret: newSecret, notes });
  if (!refusal || isSpent(refusal)) await keptRooms.remove(pending);
  return refusal;
}
