// Rooms that are played straight into a store, with no sockets.

import { join } from 'node:path';
import { BUILDS } from '@boneyard/ai-wasm/levels';
import { freshRoomSecret, isRefusal, ROOM_LIFE } from '@boneyard/dealer/room';
import { currentHand, formatAction, freshSecret, hash, legalActions } from '@boneyard/engine';
import Libsql from 'libsql';
import { StoredRoom } from '../dist/rooms/stored-room.js';
import { openSqlite } from '../dist/store/sqlite.js';
import { Store } from '../dist/store/store.js';
import { folder, LONG_MATCH } from './support.js';

const PART = '0123456789abcdef';

/** A store with so many rooms of twenty entries. */
export async function storeWith(name, rooms) {
  const path = join(folder, `${name}.db`);
  const store = new Store(openSqlite(path));
  await store.servers();
  const file = new Libsql(path);
  const upTo = (limit) =>
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${limit})`;
  file.exec(`${upTo(rooms)} insert into rooms select lower(hex(randomblob(16))), ${Date.now() + ROOM_LIFE} from n where i <= ${rooms};
    ${upTo(20)} insert into entries select id, i, hex(zeroblob(50)) from rooms cross join n order by id;
    pragma wal_checkpoint(truncate)`);
  file.close();
  return store;
}

/** A room so many hands into a match, after others of one hand each, with a function for its next command. */
export async function storedRoom(store, hands, pastMatches = 0) {
  const stored = new StoredRoom(freshRoomSecret(), store);
  async function append(command, seat) {
    const by = seat === undefined ? {} : { person: seat + 1, after: stored.number };
    const outcome = await stored.tryAppend({ ...by, command });
    if (isRefusal(outcome)) throw new Error(outcome.message);
  }
  function step() {
    const { at, match } = stored.room.match;
    const hand = currentHand(match);
    if (hand.outcome) return append({ type: 'deal' });
    return append({ type: 'act', at, action: formatAction(legalActions(hand)[0]) }, hand.turn);
  }
  async function playMatch(length) {
    await append({ type: 'start' }, 0);
    await append({ type: 'seal', secret: freshSecret(), builds: BUILDS });
    for (const seat of [0, 1]) await append({ type: 'commit', hash: hash(PART) }, seat);
    for (const seat of [0, 1]) await append({ type: 'reveal', part: PART }, seat);
    while (stored.room.match.finished.length < length) await step();
  }
  const setup = { ...LONG_MATCH, table: 'classic-block' };
  await append({ type: 'create', key: 'host', name: '', setup });
  await append({ type: 'join', key: 'guest', name: '' });
  for (let match = 0; match < pastMatches; match++) {
    await playMatch(1);
    await append({ type: 'giveUp' }, 0);
    await append({ type: 'toLobby' }, 0);
  }
  await playMatch(hands);
  return { stored, step };
}
