import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { Client, deal } from '../test/support/client.js';
import { spawnServer } from '../test/support/process.js';

/** So long that no match ends while it is measured. */
export const LONG_MATCH = { table: 'classic-draw', target: 1000, level: 'easy' };

export const folder = mkdtempSync(join(tmpdir(), 'boneyard-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export function startServer() {
  return spawnServer([
    '--store',
    join(folder, 'rooms.db'),
    '--rooms-per-hour',
    1e6,
    '--log-level',
    'error',
  ]);
}

/** Pairs of people with their tiles dealt. */
export function openRooms(url, length) {
  const limit = pLimit(20);
  async function open() {
    const host = await new Client(url, { checks: false }).create(LONG_MATCH);
    const people = [host, await new Client(url, { checks: false }).join(host.room)];
    await deal(people);
    return people;
  }
  return Promise.all(Array.from({ length }, () => limit(open)));
}

/** These two read Linux's /proc. */
export function peakMegabytes(pid) {
  return (
    (Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024) / 1e6
  );
}

export function cpuSeconds(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

export const ROUNDS = 10;
/** Student's t for a 95% interval over that many. */
const T = 2.262;

/** The mean of a value for each round, with its interval. */
export function meanOf(values, digits = 0) {
  const mean = values.reduce((sum, value) => sum + value) / ROUNDS;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (ROUNDS - 1);
  return `${mean.toFixed(digits)} ± ${(T * Math.sqrt(variance / ROUNDS)).toFixed(digits)}`;
}

export const ratiosOf = (values, bases) => values.map((value, round) => value / bases[round]);
