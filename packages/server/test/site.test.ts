import { mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { renderANSI } from 'uqr';
import { expect, test } from 'vitest';
import { greetingFor } from '../src/greeting.ts';
import { scratch, serve } from './support/fixture.js';

async function serveFiles() {
  const site = join(scratch(), 'web');
  mkdirSync(join(site, 'assets'), { recursive: true });
  writeFileSync(join(site, '../private.txt'), 'private');
  writeFileSync(join(site, 'index.html'), 'the game of dominoes');
  writeFileSync(join(site, 'assets/core-1234.wasm'), 'core');
  return { site, ...(await serve({ site })) };
}

/** Sends a request exactly as it is written, and returns the status. */
async function statusOf({ url }, line, ...headers) {
  const socket = connect(new URL(url).port, '127.0.0.1');
  socket.write(
    [`${line} HTTP/1.1`, 'Host: 127.0.0.1', 'Connection: close', ...headers, '', ''].join('\r\n'),
  );
  return Number((await text(socket)).split(' ')[1]);
}

test('files named by their content are kept for a year, and the page is asked for again', async () => {
  const server = await serveFiles();
  const headersOf = async (path) => Object.fromEntries((await fetch(server.url + path)).headers);
  const page = await headersOf('?table=partners');
  expect(page).toMatchObject({ 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' });
  expect(await headersOf('assets/core-1234.wasm')).toMatchObject({
    'cache-control': 'max-age=31536000, immutable',
    'content-type': 'application/wasm',
  });
  expect(await statusOf(server, 'GET /index', `If-None-Match: ${page.etag}`)).toBe(304);
});

test.each(['', 'sw.js'])(
  'a new /%s arrives, though its size and time are those of the old',
  async (path) => {
    const { site, url } = await serveFiles();
    const file = join(site, path || 'index.html');
    async function askAfter(content, etag) {
      writeFileSync(file, content);
      utimesSync(file, 1, 1);
      return fetch(url + path, {
        headers: { 'if-none-match': etag, 'cache-control': 'max-age=0' },
      });
    }
    const { headers } = await askAfter('one');
    expect(headers.get('last-modified')).toBeNull();
    expect((await askAfter('one', headers.get('etag'))).status).toBe(304);
    expect(await (await askAfter('two', headers.get('etag'))).text()).toBe('two');
  },
);

test("a link's preview has a title, and the whole address of a picture", async () => {
  const web = new URL('../../web/', import.meta.url);
  const site = scratch();
  writeFileSync(join(site, 'index.html'), readFileSync(new URL('index.html', web)));
  const { url } = await serve({ site, trustProxy: true });
  const pageAt = async (host) =>
    (await fetch(url, { headers: { 'x-forwarded-host': host } })).text();
  const page = await pageAt('club.example');
  expect(page).toContain('"og:title"');
  expect(page).toContain('"og:image" content="https://club.example/preview.jpg"');
  expect(await pageAt('"><b>')).toContain('"og:image" content="preview.jpg"');
  expect(statSync(new URL('public/preview.jpg', web)).size).toBeLessThan(300_000);
});

test('no request kills the server, or reaches a file outside the site', async () => {
  const server = await serveFiles();
  const requests = [
    [416, 'GET /index', 'Range: bytes=10-5'],
    [416, 'GET /index', 'Range: bytes=999-'],
    [206, 'GET /index', 'Range: bytes=-5'],
    [200, 'GET /index', 'Range: tiles=6-6'],
    [412, 'GET /index', 'If-Match: "other"'],
    [404, 'GET /../private.txt'],
    [404, 'GET /%2e%2e/private.txt'],
    [404, 'GET /assets/'],
    [404, 'GET /%'],
    [404, 'GET /%00'],
    [404, `GET /${'a'.repeat(5000)}`],
    [404, 'POST /'],
    [400, 'GET http://[/'],
    [400, 'GET /socket.io/?EIO=4&transport=polling'],
    [400, 'GET /socket.io/?transport=__proto__&sid=constructor'],
    [400, 'GET /socket.io/?EIO=4&transport=websocket', 'Connection: Upgrade', 'Upgrade: websocket'],
    [431, 'GET /', `Cookie: ${'a'.repeat(20_000)}`],
    [200, 'GET /health?from=monitor'],
  ];
  for (const [status, ...request] of requests) {
    expect([await statusOf(server, ...request), request[0]]).toEqual([status, request[0]]);
  }
});

test('on every interface it names the addresses that a phone can open, the home network first', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    docker0: [{ address: '172.17.0.1', family: 'IPv4', internal: false }],
    wlan0: [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address: '192.168.1.20', family: 'IPv4', internal: false },
    ],
  };
  const greeting = greetingFor({ address: '0.0.0.0', port: 80 }, interfaces);
  expect(greeting.match(/http\S+/g)).toEqual([
    'http://127.0.0.1:80/',
    'http://192.168.1.20:80/',
    'http://172.17.0.1:80/',
  ]);
  expect(greeting).toContain(renderANSI('http://192.168.1.20:80/', { border: 2 }));
  expect(greetingFor({ address: '0.0.0.0', port: 80 }, {})).toContain('on no network');
  expect(greetingFor({ address: '::1', port: 80 }, interfaces)).toBe(
    'Boneyard is at http://[::1]:80/',
  );
});
