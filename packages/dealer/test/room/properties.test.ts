import { hash, tilesOf, viewOf, withHand } from '@boneyard/engine';
import { anyTable, withHiddenSwapped } from '@boneyard/engine/testing';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  notesSchema,
  previewOf,
  roomAfter,
  summaryFor,
  updateOf,
  viewFor,
} from '../../src/room/index.ts';
import { overWire, Party } from './party.ts';

const NAMES = ['Ana', 'Beto', 'Caro', 'Dani', 'Eva'];
const partyAt = (table, setup) =>
  new Party({ table: table.id, house: table.house, ...setup }, NAMES);

test('two matches that differ only in what a person may not know give them the same messages', () => {
  fc.assert(
    fc.property(
      anyTable,
      fc.nat(30),
      fc.constantFrom(...NAMES),
      fc.tuple(fc.nat(), fc.nat()),
      (table, steps, name, swap) => {
        const party = partyAt(table, { target: 500 }).start();
        party.show = () => undefined;
        for (let step = 0; step < steps && !party.isOver; step++) party.step();
        const earlier = party.view(name);
        fc.pre(!party.isOver && !party.step().hand.outcome);
        const { room } = party;
        const person = party.person(name);
        const hand = withHiddenSwapped(party.hand, person.seat, swap);
        fc.pre(hand !== undefined);
        const { match, chain, terms } = room.match;
        const twin = {
          ...room,
          people: room.people.map((each) => (each === person ? each : { ...each, key: 'other' })),
          match: {
            ...room.match,
            terms: { ...terms, secret: hash('other') },
            chain: chain.map((link, index) =>
              index < match.hands.length ? link : hash(`not ${link}`),
            ),
            match: { ...withHand(match, hand), seeds: match.seeds.with(-1, hash('other')) },
          },
        };
        const messagesOf = (each) =>
          JSON.stringify([
            updateOf(undefined, viewFor(each, person), 0),
            updateOf(earlier, viewFor(each, person), 0),
            summaryFor(each, person),
            previewOf(each),
          ]);
        expect(messagesOf(twin)).toBe(messagesOf(room));
      },
    ),
    { numRuns: 25, seed: 3 },
  );
});

test('an update names only what is new, however long the match has gone on', () => {
  const party = new Party({ target: 1000 }).start();
  party.show = () => undefined;
  party.stepUntil(() => party.room.match.finished.length === 20).step();
  const before = party.view('Ana');
  const { patch } = updateOf(before, party.step().view('Ana'), 0);
  expect(JSON.stringify(before).length).toBeGreaterThan(8000);
  expect(JSON.stringify(patch).length).toBeLessThan(1000);
});

const ASKED = [
  'leave',
  'comeBack',
  'giveUp',
  'rematch',
  'rematch',
  'start',
  'start',
  'toLobby',
  'sit',
  'place',
  'setComputer',
  'remove',
  'giveSeat',
  'claim',
  'claim',
  'admit',
  'admit',
  'deny',
  'withdraw',
  'say',
];
const anyMove = fc.record({
  kind: fc.constantFrom(
    'play',
    'play',
    'play',
    'ask',
    'ask',
    'ask',
    'lend',
    'toggle',
    'wait',
    'join',
  ),
  type: fc.constantFrom(...ASKED),
  who: fc.nat(),
  whom: fc.nat(),
  seat: fc.nat(4),
  time: fc.constantFrom(1000, 31_000, 121_000),
});

function make(party, { kind, type, who, whom, seat, time }) {
  const { people, number, phase } = party.room;
  if (kind === 'join' || people.length === 0) return party.join(`Guest ${number}`);
  if (kind === 'wait') return party.wait(time);
  const { key, servers } = people[who % people.length];
  if (servers.length === 0) return party.connect(key);
  if (kind === 'toggle') return party.disconnect(key);
  if (kind === 'lend') return party.lend(key, seat);
  if (kind === 'ask') {
    const command = {
      type,
      seat,
      person: people[whom % people.length].id,
      level: 'hard',
      phrase: 'oops',
    };
    const isDone = !party.ask(key, command) && party.person(key);
    return isDone && expect(party.ask(key, command, number)).toBe('stale');
  }
  if (phase === 'lobby')
    return party.ask(people.find(({ id }) => id === party.room.host)?.key ?? key, {
      type: 'start',
    });
  if (phase === 'cut') return seat > 0 ? party.cut() : party.wait().cutOnce();
  for (let step = 0; step < 2 * seat && !party.isOver; step++) party.step();
  return undefined;
}

function expectSound(party) {
  const { people, phase, match } = party.room;
  const seats = people.flatMap(({ seat }) => seat ?? []);
  expect(new Set(seats).size).toBe(seats.length);
  for (const person of people.filter(({ servers }) => servers.length > 0)) {
    const { view, notes } = party.browsers[person.key];
    const text = JSON.stringify(view);
    expect(notes.discrepancy).toBeUndefined();
    expect(v.is(notesSchema, notes)).toBe(true);
    expect(view).toEqual(overWire(viewFor(party.room, person)));
    if (phase !== 'match' || party.isOver || party.hand.outcome) continue;
    const { steps, table } = party.hand;
    const place = `${match.terms.id} ${match.match.hands.length} ${person.seat}`;
    if (person.seat !== undefined) expect((party.shownTo[place] ??= person.id)).toBe(person.id);
    const seen = [
      ...steps.map(({ action }) => action.tile),
      ...(person.seat === undefined ? [] : viewOf(party.hand, person.seat).tiles),
    ];
    const shown = JSON.stringify(view.match.hand);
    expect(
      tilesOf(table.rules.set).filter((tile) => shown.includes(tile) && !seen.includes(tile)),
    ).toEqual([]);
    expect(text).not.toContain(match.match.seeds.at(-1));
  }
}

test('whatever people do, nothing is done twice, leaks or is lost in the store, and no browser raises a false alarm', () => {
  fc.assert(
    fc.property(
      anyTable,
      fc.constantFrom(undefined, 30),
      fc.array(anyMove, { minLength: 60, maxLength: 60 }),
      (table, clock, moves) => {
        const party = partyAt(table, { clock, target: Math.min(table.target, 25) });
        party.shownTo = {};
        let read;
        for (const move of moves) {
          make(party, move);
          read = roomAfter(read, party.entries.splice(0));
          expect(overWire(read)).toEqual(overWire(party.room));
          expectSound(party);
        }
      },
    ),
    { numRuns: 6, seed: 4 },
  );
});
