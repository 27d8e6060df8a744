// A server that cheats, and one honest browser.

import { currentHand, hash, withHand } from '@boneyard/engine';
import { anyTable, withHiddenSwapped } from '@boneyard/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openMatch } from '../../src/index.ts';
import { formatTicket, observe, parseTicket } from '../../src/room/index.ts';
import { BUILDS, Party } from './party.ts';

const HARD = { bot: 'hard', build: BUILDS.hard };
const TRIO = ['Ana', 'Beto', 'Caro'];
const PARTNERS = { table: 'partners', target: 500 };

/** Everyone's part is known, and then the server opens a match on other terms. */
function dealtWith(change, party = new Party(PARTNERS, TRIO)) {
  const show = party.show.bind(party);
  party.show = () => party.room.phase === 'match' || show();
  party.start();
  party.room = {
    ...party.room,
    match: openMatch({ ...party.room.match.terms, ...change(party.room.match.terms, party) }),
  };
  party.show = show;
  show();
  return party;
}

function swapSeats(a, b) {
  return ({ seats }, party) => {
    const moved = (seat) => (seat === a ? b : seat === b ? a : seat);
    party.room = {
      ...party.room,
      people: party.room.people.map((person) => ({ ...person, seat: moved(person.seat) })),
    };
    return { seats: seats.map((_, seat) => seats[moved(seat)]) };
  };
}

test.each([
  ['changes nothing', () => ({}), undefined],
  ['adds to the cut', ({ cut }) => ({ cut: `${cut}-0123456789abcdef` }), 'cut'],
  ['adds a space to the cut', ({ cut }) => ({ cut: `${cut} ` }), 'cut'],
  ['reorders the parts', ({ cut }) => ({ cut: cut.split('-').toReversed().join('-') }), 'cut'],
  [
    "changes another person's part",
    ({ cut }) => ({ cut: cut.slice(0, -16) + '0'.repeat(16) }),
    'cut',
  ],
  ['takes another chain', () => ({ secret: hash('better for the house') }), 'seal'],
  ['changes the target', () => ({ target: 499 }), 'rules'],
  ['changes a rule', () => ({ house: { allPass: 30 } }), 'rules'],
  ["moves this browser's seat", swapSeats(0, 1), 'seats'],
  ['swaps the two others', swapSeats(1, 2), 'seats'],
  ['swaps another with the computer', swapSeats(2, 3), 'seats'],
])('a server that %s once the parts are known is judged so', (_, change, code) => {
  expect(dealtWith(change).discrepancy('Ana')).toBe(code);
});

test('a server that skips the cut is caught', () => {
  const party = new Party();
  const { people } = party.room;
  party.room = { ...new Party().start().room, people };
  party.show();
  expect(party.discrepancy('Ana')).toBe('seal');
});

test('a browser keeps its part back from a server that changes the terms or the hashes', () => {
  const changes = {
    rules: (view) => ({ ...view, setup: { ...view.setup, target: 31 } }),
    seats: (view) => ({ ...view, cut: { ...view.cut, seats: view.cut.seats.toReversed() } }),
    cut: (view) => ({
      ...view,
      cut: { ...view.cut, hashes: view.cut.hashes.with(1, hash('other')) },
    }),
  };
  for (const [code, change] of Object.entries(changes)) {
    const party = new Party();
    party.ask('Ana', { type: 'start' });
    party.wait().cutOnce();
    party.cutOnce();
    expect(party.browsers.Ana.send.type).toBe('reveal');
    party.tamper = change;
    party.show();
    expect([party.discrepancy('Ana'), party.browsers.Ana.send]).toEqual([code, undefined]);
  }
});

test.each([
  ['a seat', ({ seats }) => ({ seats: seats.with(3, { name: '', computer: HARD }) })],
  ['the stand-in', () => ({ standIn: HARD })],
])('a browser adds no part when %s is sealed at another level than was shown', (_, change) => {
  const party = new Party(PARTNERS);
  party.tamper = (view) => ({ ...view, cut: view.cut && { ...view.cut, ...change(view.cut) } });
  party.start();
  expect([party.discrepancy('Ana'), party.browsers.Ana.send]).toEqual(['seats', undefined]);
});

test('a server that deals from another seed, at any table, is caught when the hand ends', () => {
  fc.assert(
    fc.property(anyTable, fc.string(), (table, text) => {
      const party = dealtWith(() => ({}), new Party({ table: table.id, house: table.house }));
      const { terms, match } = party.room.match;
      const hand = currentHand(openMatch({ ...terms, secret: hash(text) }).match);
      // The browser is shown the other deal from its first view on.
      party.browsers.Ana.notes.match.sightings = [];
      party.room = { ...party.room, match: { ...party.room.match, match: withHand(match, hand) } };
      expect(party.step().discrepancy('Ana')).toBeUndefined();
      expect(party.finishHand().discrepancy('Ana')).toMatch(/^(seed|deal)$/);
    }),
    { numRuns: 8, seed: 1 },
  );
});

test('a server that swaps two hidden tiles in mid-hand is caught, even if neither is played', () => {
  fc.assert(
    fc.property(fc.nat(6), fc.tuple(fc.nat(), fc.nat()), (steps, swap) => {
      const party = new Party(PARTNERS).start();
      party.stepUntil(() => party.hand.steps.length >= steps);
      const twin = withHiddenSwapped(party.hand, 0, swap);
      const holdings = (hand) => String(hand.held.map((tiles) => `${tiles.toSorted()};`));
      fc.pre(twin !== undefined && holdings(twin) !== holdings(party.hand));
      party.room = {
        ...party.room,
        match: { ...party.room.match, match: withHand(party.room.match.match, twin) },
      };
      expect(party.finishHand().discrepancy('Ana')).toMatch(/^(seed|deal)$/);
    }),
    { numRuns: 8, seed: 2 },
  );
});

const inMatch = (change) => (view) => ({
  ...view,
  match: { ...view.match, ...change(view.match) },
});
const inRecord = (change) =>
  inMatch(({ record }) => ({ record: { ...record, ...change(record) } }));

test('a tile shown wrongly for one moment is caught', () => {
  const party = new Party(PARTNERS).start();
  party.tamper = inMatch(({ hand }) => ({ hand: { ...hand, tiles: hand.tiles.slice(1) } }));
  party.step().tamper = (view) => view;
  expect(party.finishHand().browsers.Ana.notes.discrepancy).toMatchObject({
    code: 'deal',
    hand: 1,
  });
});

test.each([
  ['withholds a seed', inRecord(({ hands }) => ({ hands: hands.slice(0, 1) })), 'seed'],
  [
    'rewrites an earlier hand',
    inRecord(({ hands }) => ({ hands: hands.with(0, { ...hands[0], actions: [] }) })),
    'history',
  ],
  [
    'calls the match won too soon',
    inMatch(({ hand }) => hand.outcome && { result: { kind: 'won', side: 1 } }),
    'history',
  ],
  ['drops the match for the lobby', (view) => ({ ...view, phase: 'lobby' }), 'history'],
  [
    'records a computer as a person',
    inRecord(({ players }) => ({ players: players.with(3, { name: '' }) })),
    'computer',
  ],
  [
    'records one turn of a computer as a build that nobody has',
    inRecord(({ players }) => ({
      players: players.with(3, {
        ...players[3],
        changes: [{ hand: 2, action: 1, bot: 'easy', build: '0' }],
      }),
    })),
    'computer',
  ],
  [
    "records a computer's seat as lent, with nobody in it",
    inRecord(({ players }) => ({
      players: players.with(3, { ...players[3], changes: [{ hand: 2, action: 1, name: 'Zoe' }] }),
    })),
    'computer',
  ],
  ['sends nonsense', inRecord(() => ({ players: [] })), 'history'],
])('a server that %s is caught', (_, tamper, code) => {
  const party = new Party(PARTNERS).start().finishHand().step();
  party.tamper = tamper;
  expect(party.finishHand().discrepancy('Ana')).toBe(code);
});

test("a stand-in's plays cannot be recorded as the absent person's", () => {
  const party = new Party().start();
  party.ask('Beto', { type: 'leave' });
  party.tamper = inRecord(({ players }) => ({ players: players.map(({ name }) => ({ name })) }));
  expect(party.finishHand().discrepancy('Ana')).toBe('computer');
});

test("a stand-in's plays cannot be recorded under another build than was sealed", () => {
  const party = new Party().start();
  party.room = { ...party.room, standIn: { bot: 'medium', build: 'unknown' } };
  party.ask('Beto', { type: 'leave' });
  expect(party.finishHand().discrepancy('Ana')).toBe('computer');
});

test('a seat that moves takes its notes along, in a ticket that fits a QR code', () => {
  const party = new Party({ table: 'puerto-rican' }, [...TRIO, 'Dani'])
    .start()
    .step()
    .step()
    .step();
  const text = formatTicket({
    room: party.room.id,
    secret: 'a'.repeat(32),
    notes: party.browsers.Ana.notes,
  });
  expect(text.length).toBeLessThan(1200);
  expect(parseTicket(text.slice(0, -9))).toBeUndefined();
  party.browsers.Ana = { notes: parseTicket(text).notes };
  expect(party.finishHand().discrepancy('Ana')).toBeUndefined();
  party.browsers.Ana = { notes: parseTicket(text).notes };
  party.tamper = inMatch(({ cut }) => ({ cut: `${cut}0` }));
  party.show();
  expect(party.discrepancy('Ana')).toBe('cut');
});

test('a ticket made before the start raises no alarm, and claims no part in the cut', () => {
  const party = new Party();
  const text = formatTicket({
    room: party.room.id,
    secret: 'a'.repeat(32),
    notes: party.browsers.Ana.notes,
  });
  const { notes } = observe(parseTicket(text).notes, party.start().view('Ana'));
  expect([notes.discrepancy, notes.match.sealed.part]).toEqual([undefined, undefined]);
});

test('a second tab that lags behind the notes raises no alarm', () => {
  const party = new Party().start();
  const earlier = party.view('Ana');
  const { notes } = party.finish().browsers.Ana;
  expect(observe(notes, earlier)).toEqual({ notes, isBehind: true });
});
