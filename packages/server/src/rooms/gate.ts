// Who may connect, and from where.

import type { IncomingMessage } from 'node:http';
import { PROTOCOL_VERSION, refuse, type RoomRefusal } from '@boneyard/dealer/room';
import type { ExtendedError } from 'socket.io';
import type { Options } from '../options.ts';
import { addressKeyOf, hostOf } from '../proxy.ts';
import type { RoomSocket } from './connection.ts';

/** Only a browser sends an origin, and only a browser can be made to connect against its user's will. */
function isAdmitted(request: IncomingMessage, options: Options): boolean {
  const { origin } = request.headers;
  if (origin === undefined || options.origin?.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === hostOf(request, options);
}

function versionRefusal(version: unknown): RoomRefusal | undefined {
  if (version === PROTOCOL_VERSION) return undefined;
  return refuse(
    typeof version === 'number' && version > PROTOCOL_VERSION ? 'oldServer' : 'oldPage',
  );
}

/** Refuses after the upgrade, since a page cannot read the reason for a refused upgrade. */
export function admission(
  options: Options,
): (socket: RoomSocket, next: (error?: ExtendedError) => void) => void {
  return (socket, next) => {
    const refusal = isAdmitted(socket.request, options)
      ? versionRefusal(socket.handshake.auth.version)
      : refuse('origin');
    socket.data.addressKey = addressKeyOf(socket.request, options);
    next(refusal && Object.assign(new Error(refusal.message), { data: refusal }));
  };
}
