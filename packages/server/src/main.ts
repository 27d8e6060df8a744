#!/usr/bin/env node
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { greetingFor } from './greeting.ts';
import { createLog } from './log.ts';
import { parseOptions } from './options.ts';
import { startServer } from './server.ts';

const STOP_TIME = 2500;

const options = parseOptions(process.argv);
// A closed terminal or a full disk must not end the server by way of its log.
const log = createLog(
  options.logLevel,
  process.stderr.on('error', () => undefined),
);
const site = fileURLToPath(new URL('../web', import.meta.url));

const starting = startServer(options, site, log).catch(
  (error: NodeJS.ErrnoException & { port?: number }) => {
    const flag = error.port === options.port ? '--port' : '--metrics-port';
    const reason =
      error.code === 'EADDRINUSE'
        ? `port ${error.port} is in use: choose another with ${flag}`
        : error.message;
    console.error(`boneyard: ${reason}`);
    process.exit(1);
  },
);

let isStopping = false;
// A signal may come twice, as it does through npx.
for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
  process.on(signal, async () => {
    if (isStopping) return;
    isStopping = true;
    // Whatever was acknowledged is stored already, so a store that hangs need not be waited for.
    setTimeout(() => {
      log.error('the store did not answer in time for a clean stop');
      process.exit(1);
    }, STOP_TIME);
    await (await starting).stop();
    process.exit(0);
  });
}
console.log(greetingFor((await starting).address, networkInterfaces()));
