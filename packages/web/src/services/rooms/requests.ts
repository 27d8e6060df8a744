// The ways into a room, and out. Each way in leaves its secret in storage, where a session finds it.

import { isGone, isSpent, type Reply, type Trouble } from '@boneyard/client';
import type { Results, Setup, Ticket } from '@boneyard/dealer/room';
import { forgetRoom, keptRooms, secretFor } from './kept.ts';
import { askOnce } from './socket.ts';

const FIND_TRIES = 5;

const visitorSecret = (): Promise<string> => secretFor('visitor');

async function askForRoom(
  request: 'create' | 'find',
  name: string,
  setup: Setup,
): Promise<Reply<Results['create'] & { isNew?: boolean }>> {
  // Another try at the same room has the same secret, so a lost answer makes no second room.
  const pending = `${request} ${JSON.stringify([name, setup])}`;
  const secret = await secretFor(pending);
  const reply = await askOnce(request, { secret, name, setup, visitor: await visitorSecret() });
  const isOwn = !reply.refusal && (!('isNew' in reply) || reply.isNew);
  if (isOwn) await keptRooms.put(reply.room, { secret });
  const mayExist = reply.refusal?.code === 'unreachable' || reply.refusal?.code === 'unavailable';
  if (!mayExist) await keptRooms.remove(pending);
  return reply;
}

export function createRoom(name: string, setup: Setup): Promise<Reply<{ room: string }>> {
  return askForRoom('create', name, setup);
}

/** Takes a seat at the oldest open table, or opens one. Someone else may get to a seat first. */
export async function findGame(name: string, setup: Setup): Promise<Reply<{ room: string }>> {
  for (let tries = 1; ; tries++) {
    const found = await askForRoom('find', name, setup);
    if (found.refusal || found.isNew) return found;
    const refusal = await joinRoom(found.room, name, true);
    if (!refusal) return found;
    if (tries === FIND_TRIES || (refusal.code !== 'notOpen' && !isGone(refusal)))
      return { refusal };
  }
}

export async function listOpenTables(): Promise<Reply<Results['openTables']>> {
  return askOnce('openTables', { visitor: await visitorSecret() });
}

export async function joinRoom(
  room: string,
  name: string,
  isFromList?: boolean,
): Promise<Trouble | undefined> {
  const secret = await secretFor(room);
  const { refusal } = await askOnce('join', {
    room,
    secret,
    name,
    isFromList,
    visitor: await visitorSecret(),
  });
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
