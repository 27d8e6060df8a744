// The server as a process: its flags, and the ways that it is stopped.

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lacks } from '../../../test/support/needs.js';
import {
  clientOf,
  dealtPair,
  healthOf,
  returning,
  scratch,
  serve,
  valueIn,
} from './support/fixture.js';
import { spawnServer } from './support/process.js';

async function spawned(script) {
  const store = join(scratch(), 'rooms.db');
  const server = await spawnServer(['--store', store], script);
  onTestFinished(() => server.stop());
  return { ...server, store, client: () => clientOf(server.url) };
}

const run = (...flags) =>
  spawnSync(process.execPath, ['dist/main.js', '--store', join(scratch(), 'rooms.db'), ...flags], {
    encoding: 'utf8',
  });

test.each([
  ['--port', '65536', 'from 0 to 65535'],
  ['--origin', 'example.org', 'such as https://example.org'],
  ['--store', 'mysql://root:password@127.0.0.1/rooms', 'an SQLite file, or postgres://'],
])('%s %s is refused with what is allowed', (flag, value, advice) => {
  const { status, stderr } = run(flag, value);
  expect([status, stderr]).toEqual([1, expect.stringContaining(advice)]);
  expect(stderr).not.toContain('password');
});

test('a port in use is named, and SIGTERM stops the server cleanly with people connected', async () => {
  const server = await spawnServer(['--store', join(scratch(), 'rooms.db')]);
  onTestFinished(() => server.stop());
  const { port } = new URL(server.url);
  expect(run('--port', port)).toMatchObject({
    status: 1,
    stderr: `boneyard: port ${port} is in use: choose another with --port\n`,
  });
  const ana = await clientOf(server.url).create();
  const [status, [reason]] = await Promise.all([server.stop(), once(ana.socket, 'disconnect')]);
  // After this reason, unlike a refusal, Socket.IO connects again by itself.
  expect([status, reason]).toEqual([0, 'transport close']);
});

// Past its time for a stop the server exits with 1, so a 0 says that it was quick.
test.each([['SIGHUP'], ['SIGINT', 'SIGINT'], ['SIGTERM']])(
  'after %s, with a client that has stopped reading, it exits with 0 and the file is the whole store',
  async (...signals) => {
    const server = await spawned();
    const { mover, waiter } = await dealtPair(server);
    waiter.socket.io.engine.transport.ws.pause();
    await mover.send(mover.next());
    expect(await Promise.all(signals.map(server.stop))).toEqual(signals.map(() => 0));
    const store = join(scratch(), 'copy.db');
    copyFileSync(server.store, store);
    expect((await returning(mover, await serve({ store }))).view.match).toEqual(mover.view.match);
  },
);

test.skipIf(lacks('prlimit'))(
  'while no file may grow a play is refused, and a stop is logged',
  async () => {
    const server = await spawned();
    const { mover } = await dealtPair(server);
    const limitFiles = (size) => spawnSync('prlimit', ['--pid', server.pid, `--fsize=${size}:`]);
    limitFiles(1);
    expect((await mover.send(mover.next())).refusal.code).toBe('unavailable');
    limitFiles('unlimited');
    const { number } = await mover.send(mover.next());
    expect(valueIn(server, 'select max(number) from entries')).toBe(number);
    limitFiles(1);
    expect(await server.stop()).toBe(0);
    expect(server.log()).toContain('the store was not closed cleanly');
    expect((await returning(mover, await serve({ store: server.store }))).view.match).toEqual(
      mover.view.match,
    );
  },
);

test('where the SQLite library is absent, the game is served and the log says what to do', async () => {
  const folder = scratch();
  cpSync(new URL('../../../dist', import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const server = await spawned(join(folder, 'bin/boneyard.js'));
  expect([(await fetch(server.url)).status, await healthOf(server)]).toEqual([200, 503]);
  await expect.poll(server.log).toMatch(/libsql.*is not installed.*--store postgres/);
});
