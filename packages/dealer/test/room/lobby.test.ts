import { expect, test } from 'vitest';
import {
  AWAY_TIME,
  expiryOf,
  holderOf,
  nameRefusal,
  previewOf,
  ROOM_LIFE,
  tidyName,
} from '../../src/room/index.ts';
import { Party } from './party.ts';

const PARTNERS = { table: 'partners', level: 'easy' };

test('the host sits in seat 0, guests take the lowest free seat, and the rest watch', () => {
  const party = new Party({ table: 'club-draw-3' }, ['Ana', 'Beto', 'Caro', 'Dani']);
  expect(party.seating()).toEqual({ Ana: 0, Beto: 1, Caro: 2, Dani: undefined });
  party.ask('Beto', { type: 'leave' });
  expect(previewOf(party.room)).toMatchObject({ names: ['Ana', 'Caro'], hasFreeSeat: true });
  party.join('Eva');
  expect(party.person('Eva').seat).toBe(1);
});

test('the host seats partners opposite, and Start fills what is free with the chosen level', () => {
  const party = new Party(PARTNERS);
  party.ask('Ana', { type: 'setComputer', seat: 2, level: 'hard' });
  party.ask('Ana', { type: 'place', person: party.id('Beto'), seat: 2 });
  const { seats } = party.start().view('Beto').match;
  expect(seats.map(({ name, computer }) => computer?.bot ?? name)).toEqual([
    'Ana',
    'hard',
    'Beto',
    'easy',
  ]);
});

test('a watcher can be swapped into a seat, and can take only a free one', () => {
  const party = new Party({}, ['Ana', 'Beto', 'Caro']);
  party.ask('Ana', { type: 'place', person: party.id('Caro'), seat: 1 });
  expect(party.seating()).toEqual({ Ana: 0, Beto: undefined, Caro: 1 });
  expect(party.ask('Beto', { type: 'sit', seat: 1 })).toBe('seatTaken');
  expect(party.ask('Beto', { type: 'sit', seat: 2 })).toBe('seatTaken');
  party.ask('Ana', { type: 'place', person: party.id('Caro') });
  expect(party.ask('Beto', { type: 'sit', seat: 1 })).toBeUndefined();
});

test('a change of table keeps as many people seated as it can', () => {
  const party = new Party(PARTNERS, ['Ana', 'Beto', 'Caro', 'Dani']);
  party.ask('Beto', { type: 'leave' });
  party.ask('Ana', { type: 'setUp', setup: { table: 'classic-draw', level: 'easy' } });
  expect(party.seating()).toEqual({ Ana: 0, Caro: 1, Dani: undefined });
  party.ask('Ana', { type: 'setUp', setup: PARTNERS });
  expect(party.seating()).toEqual({ Ana: 0, Caro: 1, Dani: 2 });
});

test('rules that are refused together cannot be set', () => {
  const setup = { ...PARTNERS, house: { tiles: 10 } };
  expect(new Party().ask('Ana', { type: 'setUp', setup })).toBe('badRules');
});

test.each([
  { type: 'start' },
  { type: 'setUp', setup: PARTNERS },
  { type: 'place', person: 1, seat: 1 },
  { type: 'setComputer', seat: 1 },
  { type: 'remove', person: 1 },
  { type: 'toLobby' },
])('only the host can $type', (command) => {
  expect(new Party().ask('Beto', command)).toBe('notHost');
});

test('the host can remove someone from the lobby or the watchers, but not from a match', () => {
  const party = new Party({}, ['Ana', 'Beto', 'Caro', 'Dani']);
  party.ask('Ana', { type: 'remove', person: party.id('Beto') });
  expect(holderOf(party.room, 'Beto').code).toBe('removed');
  party.ask('Caro', { type: 'sit', seat: 1 });
  party.start();
  expect(party.ask('Ana', { type: 'remove', person: party.id('Caro') })).toBe('notNow');
  expect(party.ask('Ana', { type: 'remove', person: party.id('Dani') })).toBeUndefined();
});

test("the host's rights pass on at once when they leave, and after two minutes away", () => {
  const party = new Party(PARTNERS, ['Ana', 'Beto', 'Caro']);
  party.ask('Ana', { type: 'leave' });
  expect(party.room.host).toBe(party.id('Beto'));
  party.disconnect('Beto');
  expect(party.wait(AWAY_TIME - 1).room.host).toBe(party.id('Beto'));
  expect(party.wait(1).room.host).toBe(party.id('Caro'));
});

test('a match needs a person in it', () => {
  const party = new Party({}, ['Ana']);
  party.ask('Ana', { type: 'place', person: party.id('Ana') });
  expect(party.ask('Ana', { type: 'start' })).toBe('nobodySeated');
});

test('the fifty-first watcher is told that the room is full, unless one has gone', () => {
  const party = new Party();
  party.show = () => undefined;
  for (let count = 0; count < 50; count++) expect(party.join(`Watcher ${count}`)).toBeUndefined();
  expect(party.join('Zoe')).toBe('full');
  party.disconnect('Watcher 7');
  expect(party.join('Zoe')).toBeUndefined();
  expect(party.person('Watcher 7')).toBeUndefined();
});

test('a name is up to 24 code points of plain text, however it was typed', () => {
  for (const name of [
    '',
    'Ana <3',
    "O'Neil & Sons",
    '🁣'.repeat(24),
    'e\u0301'.repeat(24),
    '👩‍👩‍👧',
    'مريم',
  ]) {
    expect(nameRefusal(name)).toBeUndefined();
  }
  expect(tidyName('  Jose\u0301 \t Luis\n')).toBe('José Luis');
  expect(nameRefusal('a'.repeat(25)).code).toBe('nameTooLong');
  for (const name of [
    '<b>Ana',
    '<img src=x>',
    'a\u0000',
    '\u202eanA',
    '\ud800',
    '\u200b',
    '\u3164 \u2800',
    '\u0301',
  ]) {
    expect(new Party().ask('Ana', { type: 'rename', name })).toBe('nameNotText');
  }
});

test('no two people have names that look the same', () => {
  const long = `${'a'.repeat(21)}🇩🇴`;
  const party = new Party({}, ['Ana', 'ana', 'A\u200bna', 'Beto', long, long.toUpperCase()]);
  party.ask('Beto', { type: 'rename', name: 'Ana' });
  party.ask('Ana', { type: 'rename', name: 'Ana' });
  const names = party.room.people.map(({ name }) => name);
  expect(names).toEqual(['Ana', 'ana 2', 'A\u200bna 3', 'Ana 4', long, `${'A'.repeat(21)} 2`]);
});

test('a room lasts 30 days from its last action, and looking in is none', () => {
  const party = new Party().start();
  const expiry = party.now + ROOM_LIFE;
  party.wait(1000).disconnect('Beto');
  party.connect('Beto');
  expect(expiryOf(party.room)).toBe(expiry);
  expect(expiryOf(party.step().room)).toBe(expiry + 1000);
});
