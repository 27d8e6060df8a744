// The yardstick: Socket.IO with no rules. It inserts each command, waits for the disk, passes the
// command on and acknowledges it. With --share, commands that come together share a commit.

import { createServer } from 'node:http';
import { parseArgs } from 'node:util';
import Libsql from 'libsql';
import { Server } from 'socket.io';

const { values } = parseArgs({
  options: { port: { type: 'string' }, store: { type: 'string' }, share: { type: 'boolean' } },
});
const file = new Libsql(values.store);
file.exec(`pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on;
  create table commands (room text, number integer, entry text, primary key (room, number))`);
const insert = file.prepare('insert into commands values (?, ?, ?)');

let waiting = [];
function commit() {
  const batch = waiting;
  waiting = [];
  file.exec('begin immediate');
  for (const { row } of batch) insert.run(row);
  file.exec('commit');
  for (const { resolve } of batch) resolve();
}
function store(row) {
  if (!values.share) return insert.run(row);
  return new Promise((resolve) => waiting.push({ row, resolve }) === 1 && setImmediate(commit));
}

const http = createServer();
new Server(http, { transports: ['websocket'] }).on('connection', (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on('command', async (request, answer) => {
    await store([room, request.after + 1, JSON.stringify(request)]);
    socket.to(room).emit('update', request);
    answer({ number: request.after + 1 });
  });
});
http.listen(Number(values.port), '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${http.address().port}/`),
);
