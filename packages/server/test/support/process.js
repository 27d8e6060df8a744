import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The server as a process of its own. A `--port` among the flags overrides the free one. */
export async function spawnServer(flags, script = MAIN) {
  const child = spawn(process.execPath, [script, '--port', '0', ...flags.map(String)], {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const greeting = await Promise.race([once(child.stdout, 'data').then(String), exited]);
  if (typeof greeting !== 'string') throw new Error(`the server did not start: ${log}`);
  return {
    url: /http\S+/.exec(greeting)[0],
    pid: child.pid,
    log: () => log,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    /** Resolves to the exit status. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
