#!/usr/bin/env node
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { greetingFor } from './greeting.ts';
import { createLog } from './log.ts';
import { parseOptions } from './options.ts';
import { startServer } from './server.ts';

const STOP_TIME = 8000;

const options = parseOptions(process.argv);
const log = createLog(options.logLevel, pino.destination(process.stderr.fd));
const site = fileURLToPath(new URL('../web', import.meta.url));

const server = await startServer(options, site, log).catch((error: NodeJS.ErrnoException) => {
  const reason =
    error.code === 'EADDRINUSE'
      ? `port ${options.port} is in use: choose another with --port`
      : error.message;
  console.error(`boneyard: ${reason}`);
  process.exit(1);
});

for (const signal of ['SIGTERM', 'SIGINT']) {
  process.once(signal, async () => {
    // Whatever was acknowledged is stored already, so a store that hangs need not be waited for.
    setTimeout(() => process.exit(1), STOP_TIME);
    await server.stop();
    process.exit(0);
  });
}
console.log(greetingFor(server.address, networkInterfaces()));
