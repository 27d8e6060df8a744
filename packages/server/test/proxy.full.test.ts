import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lacks } from '../../../test/support/needs.js';
import { clientOf, dealtPair, scratch, serve } from './support/fixture.js';
import { freePort } from './support/process.js';

/** nginx with the block of docs/hosting.md, on loopback, with a certificate made for the test. */
async function startProxy(upstream) {
  const folder = scratch();
  const port = await freePort();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -keyout key.pem -out cert.pem';
  const subject = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', `${request} ${subject}`.split(' '), { cwd: folder, stdio: 'pipe' });
  const block = /```nginx\n([^`]+)```/
    .exec(readFileSync(new URL('../../../docs/hosting.md', import.meta.url), 'utf8'))[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('http://127.0.0.1:4173', new URL(upstream).origin)
    .replaceAll('/etc/ssl/dominoes', folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path ${name};`)
    .join(' ');
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary} ${block} }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  const exited = once(nginx, 'exit');
  onTestFinished(async () => nginx.kill() && void (await exited));
  return {
    origin: `https://127.0.0.1:${port}`,
    ca: readFileSync(join(folder, 'cert.pem'), 'utf8'),
  };
}

test.skipIf(lacks('nginx', 'openssl'))(
  'a room plays through nginx over TLS, set up as the docs say',
  async () => {
    const server = await serve({ trustProxy: true, roomsPerHour: 1 });
    const { origin, ca } = await startProxy(server.url);
    const health = async () =>
      (await once(get(`${origin}/health`, { ca }), 'response'))[0].resume().statusCode;
    await expect.poll(health, { timeout: 20_000 }).toBe(200);
    const client = (headers) => clientOf(origin, { ca, extraHeaders: { origin, ...headers } });

    const { mover, waiter } = await dealtPair({ client });
    await mover.send(mover.next());
    await waiter.until(({ match }) => match.at === 1);

    await expect(client({ 'x-forwarded-for': '192.0.2.1' }).create()).rejects.toThrow(
      'too many new rooms',
    );
    const stranger = client({
      origin: 'https://other.example',
      'x-forwarded-host': 'other.example',
    });
    expect((await once(stranger.socket, 'connect_error'))[0].data.code).toBe('origin');
  },
);
