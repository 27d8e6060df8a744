// A server in the test's own process, so that the test can set its date and read its log.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import { onTestFinished, vi } from 'vitest';
import { createLog } from '../../dist/log.js';
import { startServer } from '../../dist/server.js';
import { Client, deal } from './client.js';

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'boneyard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs statements on a server's file, as another program would. */
export function edit({ store }, statements) {
  const file = new Libsql(store);
  file.exec(statements);
  file.close();
}

export function valueIn({ store }, query) {
  const file = new Libsql(store);
  const [[value]] = file.prepare(query).raw().all();
  file.close();
  return value;
}

export const healthOf = async ({ url }) => (await fetch(`${url}health`)).status;

export function clientOf(url, options) {
  const client = new Client(url, options);
  onTestFinished(() => client.close());
  return client;
}

export async function serve({
  site = scratch(),
  store = join(scratch(), 'rooms.db'),
  ...options
} = {}) {
  const lines = [];
  const log = createLog('info', { write: (line) => lines.push(line) });
  const defaults = {
    port: 0,
    host: '127.0.0.1',
    roomsPerHour: 60,
    computerPause: 0,
    sweepInterval: 50,
  };
  const server = await startServer({ ...defaults, store, ...options }, site, log);
  let stopped;
  const stop = () => (stopped ??= server.stop());
  onTestFinished(stop);
  const url = `http://127.0.0.1:${server.address.port}/`;
  return { url, store, lines, stop, client: (more) => clientOf(url, more) };
}

/** Ana and Beto with their tiles, the one who opens first. */
export async function dealtPair(server, setup, second = server) {
  const ana = await server.client().create(setup);
  const beto = await second.client().join(ana.room);
  await deal([ana, beto]);
  const [mover, waiter] = ana.view.match.hand.turn === 0 ? [ana, beto] : [beto, ana];
  return { ana, beto, mover, waiter };
}

/** Ana's room, on a server that was stopped before the computer could take its turn. */
export async function stoppedOnComputersTurn() {
  const first = await serve({ computerPause: 10_000 });
  const ana = await first.client().create();
  await deal([ana]);
  await ana.playUntil(({ match }) => match.hand.turn === 1);
  await first.stop();
  return { first, ana };
}

/** The same person, on a new connection. */
export function returning(person, server) {
  return Object.assign(server.client(), { secret: person.secret, notes: person.notes }).enter(
    person.room,
  );
}

/** Sets the date, which then runs on. Timers are left as they are. */
export function setDate(now) {
  vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}
