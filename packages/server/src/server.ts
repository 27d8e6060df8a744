import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { MAX_CHANGES_A_MINUTE, MAX_MESSAGE_BYTES } from '@boneyard/dealer/room';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Server } from 'socket.io';
import { startComputers } from './computers.ts';
import type { Log } from './log.ts';
import { createMetrics } from './metrics.ts';
import { isPostgres, type Options } from './options.ts';
import { serveConnection, type RoomServer } from './rooms/connection.ts';
import { Directory } from './rooms/directory.ts';
import { admission } from './rooms/gate.ts';
import { Rooms } from './rooms/rooms.ts';
import { serveSite } from './site.ts';
import { openPostgres } from './store/postgres.ts';
import { openSqlite } from './store/sqlite.ts';
import { Store } from './store/store.ts';

export interface RunningServer {
  readonly address: AddressInfo;
  stop(): Promise<void>;
}

/** Serves the files in `site`, and rooms for as long as their store can be reached. */
export async function startServer(
  options: Options,
  site: string,
  log: Log,
): Promise<RunningServer> {
  const database = (isPostgres(options.store) ? openPostgres : openSqlite)(options.store);
  const metrics = createMetrics({
    rooms: () => rooms.size,
    connections: () => io.sockets.sockets.size,
  });
  const monitor = createServer(metrics.serve);
  const store = new Store(database, metrics.store);
  const computers = startComputers(log, metrics.computers);
  const http = createServer(serveSite(site, options, () => rooms.isAvailable));
  // Node's own list leaves out those that have become WebSockets.
  const sockets = new Set<Socket>();
  http.on('connection', (socket) =>
    sockets.add(socket.once('close', () => sockets.delete(socket))),
  );
  const io: RoomServer = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // Shorter than the defaults, so that a phone in a tunnel shows as away within half a minute.
    pingInterval: 10_000,
    pingTimeout: 15_000,
    connectTimeout: 10_000,
    adapter: database.openAdapter?.(),
  });
  const rooms = new Rooms({
    store,
    computers,
    log,
    pause: options.computerPause,
    hint: (room, number) => database.openAdapter && io.serverSideEmit('changed', room, number),
  });
  const newRooms = database.limiter({
    keyPrefix: 'rooms',
    points: options.roomsPerHour,
    duration: 3600,
  });
  const changes = new RateLimiterMemory({ points: MAX_CHANGES_A_MINUTE, duration: 60 });
  io.on('changed', (room, number) => rooms.takeHint(room, number));
  io.use(admission(options));
  const directory = new Directory(rooms, store, database);
  const hasOpenTables = options.openTables !== false;
  const services = { rooms, directory, hasOpenTables, computers, newRooms, changes, metrics, log };
  io.on('connection', (socket) => serveConnection(socket, services, options.idleTime));

  await once(http.listen(options.port, options.host), 'listening');
  if (options.metricsPort)
    await once(monitor.listen(options.metricsPort, options.host), 'listening');
  for (const server of [http, monitor]) {
    // Such as running out of file descriptors, which passes.
    server.on('error', (error) =>
      log.error({ cause: error.message }, 'a connection could not be accepted'),
    );
  }
  await rooms.start(options.sweepInterval);
  return {
    address: http.address() as AddressInfo,
    async stop() {
      http.close();
      monitor.close().closeAllConnections();
      const closed = io.close();
      await rooms.stop();
      // A phone that sleeps would never answer a goodbye.
      for (const socket of sockets) socket.destroy();
      await closed;
      await database
        .close()
        .catch((error: Error) =>
          log.error({ cause: error.message }, 'the store was not closed cleanly'),
        );
      await computers.stop();
      log.info('stopped');
    },
  };
}
