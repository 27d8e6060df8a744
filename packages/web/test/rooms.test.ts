import 'fake-indexeddb/auto';
import { parseRoomLink, seatFragment } from '@boneyard/client';
import { describe, expect, test } from 'vitest';
import { hasOpenRoom } from '../src/services/rooms/index.ts';
import { keptRooms, secretFor } from '../src/services/rooms/kept.ts';
import { transact } from '../src/services/storage/transact.ts';
import fixture from './fixtures/room-1.json';

const { room, entry, goneEntry, seatLink } = fixture;

test.each([entry, goneEntry])(
  'a room that the first format stored opens whole: %#',
  async (stored) => {
    await transact(({ transaction }) => transaction.objectStore('rooms').put(stored, room));
    expect(await keptRooms.get(room)).toEqual(stored.value);
  },
);

test('a friend may be waiting only where this browser has a seat, and the match is not over', async () => {
  const isOpenWith = async (changes) => {
    await keptRooms.put(room, { ...entry.value, label: { ...entry.value.label, ...changes } });
    return hasOpenRoom();
  };
  expect(await isOpenWith({ isSeated: true })).toBe(true);
  expect(await isOpenWith({ isSeated: true, isOver: true })).toBe(false);
  expect(await isOpenWith({ isSeated: false })).toBe(false);
});

test('two tabs that join at once use one secret', async () => {
  const [first, second] = await Promise.all([secretFor('new'), secretFor('new')]);
  expect(first).toBe(second);
});

describe('a link', () => {
  test.each(['', '.', ')', '%20see%20you', '&utm=chat'])('opens with "%s" after it', (tail) => {
    expect(parseRoomLink(`#room=${room}${tail}`)).toEqual({ room });
    expect(parseRoomLink(seatLink + tail).ticket.secret).toBe(entry.value.secret);
  });

  test('opens in capitals, as some scanners give it', () => {
    expect(parseRoomLink(`#room=${room.toUpperCase()}`)).toEqual({ room });
  });

  test('is refused wherever it is cut short', () => {
    for (const link of [`#room=${room}`, seatLink]) {
      for (let end = 0; end < link.length; end++) {
        expect(parseRoomLink(link.slice(0, end))).toBeUndefined();
      }
    }
  });

  test('carries the notes of a seat', () => {
    const { ticket } = parseRoomLink(seatLink);
    expect(ticket.notes.match.sealed).toEqual(entry.value.notes.match.sealed);
    expect(parseRoomLink(seatFragment(ticket)).ticket).toEqual(ticket);
  });
});
