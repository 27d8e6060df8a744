// The yardstick: Socket.IO with no rules. It inserts each command, passes it on, and acknowledges it.

import { createServer } from 'node:http';
import { parseArgs } from 'node:util';
import Libsql from 'libsql';
import { Server } from 'socket.io';

const { values } = parseArgs({ options: { port: { type: 'string' }, store: { type: 'string' } } });
const file = new Libsql(values.store);
file.exec(`pragma journal_mode = wal; pragma synchronous = normal;
  create table commands (room text, number integer, entry text, primary key (room, number))`);
const insert = file.prepare('insert into commands values (?, ?, ?)');

const http = createServer();
new Server(http, { transports: ['websocket'] }).on('connection', (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on('command', (request, answer) => {
    insert.run([room, request.after + 1, JSON.stringify(request)]);
    socket.to(room).emit('update', request);
    answer({ number: request.after + 1 });
  });
});
http.listen(Number(values.port), '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${http.address().port}/`),
);
