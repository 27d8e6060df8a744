// Who may connect, and from where.

import type { IncomingMessage } from 'node:http';
import { PROTOCOL_VERSION, refuse, type RoomRefusal } from '@boneyard/dealer/room';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import type { ExtendedError } from 'socket.io';
import type { Options } from '../options.ts';
import type { RoomSocket } from './connection.ts';

/** Only a browser sends an origin, and only a browser can be made to connect against its user's will. */
function isAdmitted(
  { headers }: IncomingMessage,
  { origin: others = [], trustProxy }: Options,
): boolean {
  const { origin } = headers;
  if (origin === undefined || others.includes(origin)) return true;
  const host = (trustProxy && headers['x-forwarded-host']) || headers.host;
  return URL.canParse(origin) && new URL(origin).host === host;
}

function versionRefusal(version: unknown): RoomRefusal | undefined {
  if (version === PROTOCOL_VERSION) return undefined;
  return refuse(
    typeof version === 'number' && version > PROTOCOL_VERSION ? 'oldServer' : 'oldPage',
  );
}

/** An IPv6 subscriber has a whole /64, which counts as one address. */
function addressOf(request: IncomingMessage, { trustProxy = false }: Options): string {
  const address = proxyAddr(request, (_, hop) => trustProxy && hop === 0);
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Refuses after the upgrade, since a page cannot read the reason for a refused upgrade. */
export function admission(
  options: Options,
): (socket: RoomSocket, next: (error?: ExtendedError) => void) => void {
  return (socket, next) => {
    const refusal = isAdmitted(socket.request, options)
      ? versionRefusal(socket.handshake.auth.version)
      : refuse('origin');
    socket.data.address = addressOf(socket.request, options);
    next(refusal && Object.assign(new Error(refusal.message), { data: refusal }));
  };
}
