// The page's side of a room, with a server's views handed to it directly.

import 'fake-indexeddb/auto';
import { verifyRecord } from '@boneyard/ai-wasm';
import { BUILDS } from '@boneyard/ai-wasm/levels';
import { auditComputers } from '@boneyard/client';
import { apply, openMatch, project } from '@boneyard/dealer';
import { advance, openRoom, viewFor } from '@boneyard/dealer/room';
import { hash } from '@boneyard/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { openRoomSocket } from '../../client/dist/room-socket.js';
import { keptRooms } from '../src/services/rooms/kept.ts';
import { createRoom, leaveRoom } from '../src/services/rooms/requests.ts';
import { enterRoom } from '../src/services/rooms/session.ts';
import { askOnce } from '../src/services/rooms/socket.ts';
import { resultOf } from '../src/services/storage/settle.ts';
import { saveUnsaved } from '../src/services/storage/transact.ts';

vi.mock('../../client/dist/room-socket.js');
vi.mock('../src/services/rooms/socket.ts');
vi.mock('../src/services/worker/index.ts', () => ({
  runTask: (_, record) => verifyRecord(record),
}));

vi.stubGlobal('addEventListener', () => {});

afterEach(async () => {
  vi.restoreAllMocks();
  await saveUnsaved();
});

const setup = { table: 'classic-draw', level: 'easy' };
const secret = hash('secret');

/** What the page does when it is shown a seal: the command that it sends, or why it stops. */
async function answerToSeal(builds, beforeIt) {
  const room = [
    { person: 1, after: 1, command: { type: 'start' } },
    { command: { type: 'seal', secret, builds } },
  ].reduce(
    (before, change) => advance(before, { time: 1, ...change }),
    openRoom('room', { time: 1, command: { type: 'create', key: 'key', name: '', setup } }),
  );
  await keptRooms.put('room', { secret });
  beforeIt?.();
  return new Promise((resolve) => {
    vi.mocked(openRoomSocket).mockImplementation(async (_server, _place, { onView }) => {
      onView(viewFor(room, room.people[0]), 1);
      return { command: async ({ command }) => resolve(command.type) };
    });
    enterRoom('room', { secret }, ({ code }) => resolve(code));
  });
}

test('a page takes part in a cut only with builds that it can audit', async () => {
  expect(await answerToSeal(BUILDS)).toBe('commit');
  expect(await answerToSeal({ ...BUILDS, easy: 'unknown' })).toBe('oldPage');
  expect(await answerToSeal({ ...BUILDS, medium: 'unknown' })).toBe('oldPage');
});

function fillDisk() {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
}

test('a page that cannot store its notes takes no part in a cut', async () => {
  expect(await answerToSeal(BUILDS, fillDisk)).toBe('cannotStore');
});

function givenUp(table, seats, by) {
  let match = openMatch({ id: 'id', mode: { kind: 'room' }, table, secret, seats });
  for (let hand; !(hand = project(match).hand).outcome;) {
    const [action] = project(match, hand.turn).hand.legal;
    ({ match } = apply(match, hand.turn, { type: 'act', at: match.at, action, by }));
  }
  return (seat) => apply(match, seat, { type: 'giveUp' }).match;
}

test.each([
  ['that the page lacks is incomplete', 'unknown', 'incomplete'],
  ['that never had the table fails', 'e9da67b0', 'failed'],
])('the audit of a build %s', async (_, build, kind) => {
  const computer = { bot: 'easy', build };
  const seats = Array.from({ length: 4 }, () => ({ name: '', computer }));
  const { record } = project(givenUp('dominican', seats, computer)(0));
  expect(await auditComputers(record, verifyRecord)).toEqual({ kind });
});

test('when one of three gives up, the leader of the others has won and the other has lost', () => {
  const seats = ['Ana', 'Beto', 'Caro'].map((name) => ({ name }));
  const endedBy = givenUp('club-draw-3', seats);
  const { winner } = project(endedBy(0)).hand.outcome;
  const match = endedBy((winner + 1) % 3);
  const outcomes = [0, 1, 2].map(
    (step) => resultOf(project(match, (winner + step) % 3), 0).outcome,
  );
  expect(outcomes).toEqual(['won', 'givenUp', 'lost']);
});

test('a second try at making a room sends the same secret', async () => {
  const ask = vi.mocked(askOnce).mockReset();
  ask
    .mockResolvedValueOnce({ refusal: { code: 'unreachable' } })
    .mockResolvedValue({ room: 'new' });
  for (let tries = 0; tries < 3; tries++) await createRoom('Ana', setup);
  const [first, second, nextRoom] = ask.mock.calls.map(([, request]) => request.secret);
  expect(second).toBe(first);
  expect(nextRoom).not.toBe(first);
});

test('a secret is forgotten only once the server knows that its person has left', async () => {
  await keptRooms.put('over', { secret });
  vi.mocked(askOnce)
    .mockResolvedValueOnce({ refusal: { code: 'unreachable' } })
    .mockResolvedValueOnce({});
  expect(await leaveRoom('over', secret)).toEqual({ code: 'unreachable' });
  expect(await keptRooms.get('over')).toEqual({ secret });
  await leaveRoom('over', secret);
  expect(await keptRooms.get('over')).toBeUndefined();
});
