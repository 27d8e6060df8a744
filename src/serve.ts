#!/usr/bin/env node
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import sirv from 'sirv';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 to 65535.');
}

const { port, host } = new Command('boneyard')
  .description('Serves the game, and prints its address.')
  .option('--port <n>', 'the port, or 0 for any free one', parsePort, 4173)
  .option(
    '--host <address>',
    'the address to listen on: 0.0.0.0 lets a phone on your network in',
    '127.0.0.1',
  )
  .parse()
  .opts<{ port: number; host: string }>();

// The files are listed once, at the start, so no request can name any other.
const files = sirv(fileURLToPath(new URL('../web', import.meta.url)), {
  etag: true,
  setHeaders(response, path) {
    const isNamedByContent = path.startsWith('/assets/');
    response.setHeader(
      'Cache-Control',
      isNamedByContent ? 'max-age=31536000, immutable' : 'no-cache',
    );
    response.setHeader('X-Content-Type-Options', 'nosniff');
  },
});

const server = createServer(files);
server.on('error', (error: NodeJS.ErrnoException) => {
  const reason =
    error.code === 'EADDRINUSE'
      ? `port ${port} is in use: choose another with --port`
      : error.message;
  console.error(`boneyard: ${reason}`);
  process.exitCode = 1;
});
server.listen(port, host, () => {
  const { address, family, port: bound } = server.address() as AddressInfo;
  console.log(`Boneyard is at http://${family === 'IPv6' ? `[${address}]` : address}:${bound}/`);
});
