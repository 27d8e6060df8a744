// Whom a request came from and was meant for, as far as the proxy in front is trusted to say.

import type { IncomingMessage } from 'node:http';
import { hash } from '@boneyard/engine';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import type { Options } from './options.ts';

export function hostOf({ headers }: IncomingMessage, { trustProxy }: Options): string {
  return String((trustProxy && headers['x-forwarded-host']) || headers.host || '');
}

/** An IPv6 subscriber has a whole /64, which counts as one address. */
function addressOf(request: IncomingMessage, { trustProxy = false }: Options): string {
  const given = proxyAddr(request, (_, hop) => trustProxy && hop === 0);
  // Some proxies add the port: 192.0.2.1:4711, or [2001:db8::1]:4711.
  const address = given.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/**
 * What an address is counted under. A whole hash could be undone by trying every address, so it is
 * cut to 20 bits, which 4,096 IPv4 addresses share.
 */
export function addressKeyOf(request: IncomingMessage, options: Options): string {
  return hash(addressOf(request, options)).slice(0, 5);
}
