// The ways into a room, and out. Each way in leaves its secret in storage, where a session finds it.

import type { Setup, Ticket } from '@boneyard/dealer/room';
import { forgetRoom, keptRooms, secretFor } from './kept.ts';
import { askOnce, type Reply, type Trouble } from './socket.ts';

/** Whether a secret or a ticket that was good opens its room no longer, and never will again. */
export function isSpent({ code }: Trouble): boolean {
  return ['left', 'removed', 'moved', 'replaced', 'lapsed'].includes(code);
}

/** Whether a refusal says that this secret has no place in its room. */
export function isGone(trouble: Trouble): boolean {
  return isSpent(trouble) || trouble.code === 'noRoom' || trouble.code === 'wrongSecret';
}

export async function createRoom(name: string, setup: Setup): Promise<Reply<{ room: string }>> {
  // Another try at the same room has the same secret, so a lost answer makes no second room.
  const pending = `creating ${JSON.stringify([name, setup])}`;
  const secret = await secretFor(pending);
  const reply = await askOnce('create', { secret, name, setup });
  if (!reply.refusal) await keptRooms.put(reply.room, { secret });
  const mayExist = reply.refusal?.code === 'unreachable' || reply.refusal?.code === 'unavailable';
  if (!mayExist) await keptRooms.remove(pending);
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
  const { refusal } = await askOnce('move', { room, ticket: secret, secret: newSecret });
  if (!refusal) await keptRooms.put(room, { secret: newSecret, notes });
  if (!refusal || isSpent(refusal)) await keptRooms.remove(pending);
  return refusal;
}

/** Gives up the seat before its secret, or a rematch would wait for someone who cannot return. */
export async function leaveRoom(room: string, secret: string): Promise<Trouble | undefined> {
  const { refusal } = await askOnce('leave', { room, secret });
  // `stale` says that this person had left already.
  if (refusal && refusal.code !== 'stale' && !isGone(refusal)) return refusal;
  await forgetRoom(room, secret);
  return undefined;
}
