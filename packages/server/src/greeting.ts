import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderANSI } from 'uqr';

const LOOPBACK_FOR: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Home networks come first, before those of containers and VPNs. */
const rankOf = (address: string): number =>
  [/^192\.168\./, /^10\./, /./].findIndex((range) => range.test(address));

/** Where the game is. On every interface, that includes what a phone can open, with a QR code. */
export function greetingFor(
  { address, port }: AddressInfo,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): string {
  const urlOf = (host: string): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const loopback = LOOPBACK_FOR[address];
  const here = `Boneyard is at ${urlOf(loopback ?? address)}`;
  if (!loopback) return here;
  const urls = Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address)
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map(urlOf);
  if (!urls[0]) return `${here}\nThis computer is on no network, so no phone can reach it yet.`;
  const list = urls.map((url) => `  ${url}`);
  return [
    here,
    'On a phone in the same network, open:',
    ...list,
    '',
    renderANSI(urls[0], { border: 2 }),
  ].join('\n');
}
