// The way to the server of rooms: the page's own host, unless the build names another.

import { PROTOCOL_VERSION } from '@boneyard/dealer/room';
import type {
  Answer,
  ClientEvents,
  RequestName,
  RequestOf,
  Results,
  RoomRefusal,
  RoomRefusalCode,
  ServerEvents,
} from '@boneyard/dealer/room';
import type { ManagerOptions, Socket, SocketOptions } from 'socket.io-client';

export type ClientSocket = Socket<ServerEvents, ClientEvents>;

/** A server's refusal, or a reason that the page found for itself. */
export interface Trouble {
  readonly code: RoomRefusalCode | 'unreachable' | 'noServer' | 'badLink' | 'cannotStore';
  readonly wait?: number;
}

export type Reply<Result> =
  (Result & { readonly refusal?: undefined }) | { readonly refusal: Trouble };

const ANSWER_MS = 10_000;
const ELSEWHERE: string | undefined = import.meta.env.VITE_ROOMS_SERVER;

function onServer(path: string): URL {
  return new URL(path, ELSEWHERE ? ELSEWHERE.replace(/\/?$/, '/') : location.href);
}

export async function makeSocket(
  options: Partial<ManagerOptions & SocketOptions>,
): Promise<ClientSocket> {
  const { io } = await import('socket.io-client');
  const { origin, pathname } = onServer('socket.io/');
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

/** A browser does not say why a WebSocket failed. The health check tells a host of plain files. */
async function isStaticHost(): Promise<boolean> {
  if (ELSEWHERE) return false;
  try {
    const response = await fetch(onServer('health'), { signal: AbortSignal.timeout(ANSWER_MS) });
    return response.status < 500 && !(await response.text()).includes('"rooms":');
  } catch {
    return false;
  }
}

/** One request, on a connection of its own. */
export async function askOnce<Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<Reply<Results[Name]>> {
  let socket: ClientSocket | undefined;
  try {
    const opened = (socket = await makeSocket({ reconnection: false }));
    await new Promise<void>((resolve, reject) => {
      opened.on('connect', resolve).on('connect_error', reject).connect();
    });
    return await ask(opened, name, request);
  } catch (error) {
    const refusal = refusalIn(error);
    return { refusal: refusal ?? { code: (await isStaticHost()) ? 'noServer' : 'unreachable' } };
  } finally {
    socket?.close();
  }
}
