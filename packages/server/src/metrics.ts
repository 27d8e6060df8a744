// What a server counts and times, in Prometheus's format.

import type { RequestListener } from 'node:http';
import { Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';

export type Timer = Pick<Histogram, 'startTimer'>;

export interface Metrics {
  readonly commands: Counter<'type'>;
  readonly refusals: Counter<'code'>;
  readonly store: Timer;
  readonly computers: Timer;
  readonly serve: RequestListener;
}

/** From half a millisecond to eight seconds. */
const buckets = exponentialBuckets(0.0005, 4, 8);

export function createMetrics(count: Record<'rooms' | 'connections', () => number>): Metrics {
  const registry = new Registry();
  const named = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: Registry[] } => ({
    name: `boneyard_${name}`,
    help,
    registers: [registry],
  });
  const rooms = new Gauge(named('rooms', 'Rooms that this server holds in memory'));
  const connections = new Gauge(named('connections', 'Open connections'));
  return {
    commands: new Counter({
      ...named('commands_total', "People's commands that were stored"),
      labelNames: ['type'],
    }),
    refusals: new Counter({
      ...named('refusals_total', 'Requests that were refused'),
      labelNames: ['code'],
    }),
    store: new Histogram({ ...named('store_seconds', 'Time of a query'), buckets }),
    computers: new Histogram({
      ...named('computer_seconds', "Time of a computer's choice, with its wait for a thread"),
      labelNames: ['level'],
      buckets,
    }),
    async serve({ url }, response) {
      if (url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
      rooms.set(count.rooms());
      connections.set(count.connections());
      response.setHeader('Content-Type', registry.contentType).end(await registry.metrics());
    },
  };
}
