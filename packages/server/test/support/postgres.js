// A PostgreSQL cluster of the test's own, on a free port.

import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './process.js';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';
const folder = existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).at(-1), 'bin') : '';
export const INITDB = join(folder, 'initdb');

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export async function startPostgres() {
  const data = mkdtempSync(join(tmpdir(), 'boneyard-postgres-'));
  const user = owner();
  if (user) chownSync(data, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(folder, program), ['-D', data, ...args], { cwd: data, ...user });
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=${data}`;
  const start = () => run('pg_ctl', '-w', '-l', 'server.log', '-o', settings, 'start');
  /** `immediate` is a crash: the next start recovers from the log. */
  const stop = (mode = 'immediate') => run('pg_ctl', '-w', '-m', mode, 'stop');
  await run(
    'initdb',
    '--auth=trust',
    '--username=boneyard',
    '--encoding=UTF8',
    '--locale=C',
    '--no-sync',
  );
  await start();
  return {
    url: `postgres://boneyard@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      if (existsSync(join(data, 'postmaster.pid'))) await stop();
      rmSync(data, { recursive: true });
    },
  };
}
