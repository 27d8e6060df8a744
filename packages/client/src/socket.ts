// The way to the server of rooms.

import { PROTOCOL_VERSION } from '@boneyard/dealer/room';
import type {
  Answer,
  ClientEvents,
  RequestName,
  RequestOf,
  Results,
  RoomRefusal,
  ServerEvents,
} from '@boneyard/dealer/room';
import type { ManagerOptions, Socket, SocketOptions } from 'socket.io-client';
import type { Reply } from './trouble.ts';

export type ClientSocket = Socket<ServerEvents, ClientEvents>;

const ANSWER_MS = 10_000;

/** `server` is an address in the folder that the game is served from, such as a room's link. */
export async function makeSocket(
  server: string,
  options: Partial<ManagerOptions & SocketOptions>,
): Promise<ClientSocket> {
  const { io } = await import('socket.io-client');
  const { origin, pathname } = new URL('socket.io/', server);
  return io(origin, {
    path: pathname,
    transports: ['websocket'],
    auth: { version: PROTOCOL_VERSION },
    forceNew: true,
    autoConnect: false,
    timeout: ANSWER_MS,
    ackTimeout: ANSWER_MS,
    ...options,
  });
}

export function ask<Name extends RequestName>(
  socket: Pick<Socket, 'emitWithAck'>,
  name: Name,
  request: RequestOf<Name>,
): Promise<Answer<Results[Name]>> {
  return socket.emitWithAck<string>(name, request);
}

/** Why the server turned a connection away, if it was reached at all. */
export function refusalIn(error: unknown): RoomRefusal | undefined {
  return (error as { data?: RoomRefusal }).data;
}

/** One request, on a connection of its own. */
export async function askOnce<Name extends RequestName>(
  server: string,
  name: Name,
  request: RequestOf<Name>,
): Promise<Reply<Results[Name]>> {
  let socket: ClientSocket | undefined;
  try {
    const opened = (socket = await makeSocket(server, { reconnection: false }));
    await new Promise<void>((resolve, reject) => {
      opened.on('connect', resolve).on('connect_error', reject).connect();
    });
    return await ask(opened, name, request);
  } catch (error) {
    return { refusal: refusalIn(error) ?? { code: 'unreachable' } };
  } finally {
    socket?.close();
  }
}
