import { botAt, replayRecord } from '@boneyard/engine';
import { expect, test } from 'vitest';
import {
  AWAY_TIME,
  CUT_TIME,
  NEXT_HAND_TIME,
  summaryFor,
  TALK_TIME,
  TICKET_TIME,
} from '../../src/room/index.ts';
import { Party, PAUSE } from './party.ts';

const LONG = { target: 500 };
const TRIO = ['Ana', 'Beto', 'Caro'];
const nextHand = (party, name) => party.ask(name, { type: 'nextHand', at: party.room.match.at });
const handNumber = (party) => party.room.match.match.hands.length;

test("the cut is the people's parts in seat order, and none is shown before all are in", () => {
  const party = new Party({ table: 'partners' });
  party.ask('Ana', { type: 'place', person: party.id('Ana'), seat: 3 });
  party.ask('Ana', { type: 'start' });
  party.wait();
  const [ana, beto] = ['Ana', 'Beto'].map((name) => party.browsers[name].notes.cut.part);
  party.cutOnce();
  expect(party.browsers.Ana.send).toBeUndefined();
  expect(party.ask('Ana', { type: 'reveal', part: ana })).toBe('notNow');
  party.cutOnce();
  expect(party.ask('Ana', { type: 'reveal', part: beto })).toBe('wrongPart');
  party.cutOnce();
  expect(JSON.stringify(party.view('Beto'))).not.toContain(ana);
  expect(party.cut().view('Ana').match.cut).toBe(`${beto}-${ana}`);
});

test('when a part does not come, everyone is told whose, and the next try has a new seal and new parts', () => {
  const party = new Party();
  party.disconnect('Beto');
  const first = party.start().browsers.Ana.notes.cut;
  expect(party.wait(CUT_TIME).view('Ana')).toMatchObject({
    phase: 'lobby',
    missing: [{ seat: 1, name: 'Beto' }],
  });
  party.connect('Beto');
  const { match, missing } = party.start().view('Ana');
  expect(missing).toEqual([]);
  expect(match.seal).not.toBe(first.seal);
  expect(match.cut).not.toContain(first.part);
});

test('the next hand is dealt once every connected person has asked for it', () => {
  const party = new Party({ ...LONG, table: 'club-draw-3' }, TRIO).start().finishHand();
  nextHand(party, 'Ana');
  nextHand(party, 'Beto');
  expect(handNumber(party)).toBe(1);
  party.disconnect('Caro');
  expect(handNumber(party)).toBe(2);
});

test('or 30 seconds after the first did', () => {
  const party = new Party(LONG).start().finishHand().wait(600_000);
  nextHand(party, 'Ana');
  expect(handNumber(party.wait(NEXT_HAND_TIME - 1))).toBe(1);
  expect(handNumber(party.wait(1))).toBe(2);
});

test('with no clock, a turn waits all night', () => {
  expect(new Party().start().wait(36_000_000).hand.steps).toEqual([]);
});

test('when the clock runs out the computer plays that whole turn, and the record says so', () => {
  const party = new Party({ ...LONG, clock: 30 }).start();
  party.stepUntil(() => party.view(party.mover ?? 'Ana').match.hand.legal[0] === 'draw');
  const { turn, steps } = party.hand;
  const hand = handNumber(party);
  expect(party.wait(29_999).hand.steps).toHaveLength(steps.length);
  const taken = party.wait(15 * PAUSE).hand.steps.length;
  expect(party.hand.steps.at(-1)).not.toMatchObject({ action: { kind: 'draw' } });
  const { record } = party.finishHand().step().finishHand().view('Ana').match;
  expect(botAt(record.players[turn], hand, taken).bot).toBe('medium');
  expect(botAt(record.players[turn], hand + 2, 1).bot).toBeUndefined();
  expect(party.discrepancy('Ana')).toBeUndefined();
});

test('the clock stands still in an empty room, and gives a whole turn on return', () => {
  const party = new Party({ clock: 60 }).start();
  party.disconnect('Ana');
  party.disconnect('Beto');
  party.wait(36_000_000).connect('Ana');
  expect(party.wait().hand.steps).toEqual([]);
  expect(party.view('Ana').deadline).toBe(party.now + 60_000);
});

test('after two minutes away a seat can be handed to the computer, until its person returns', () => {
  const party = new Party(LONG).start();
  const giveSeat = { type: 'giveSeat', person: party.id('Beto') };
  expect(party.wait(AWAY_TIME).ask('Ana', giveSeat)).toBe('notAway');
  party.disconnect('Beto');
  expect(party.view('Ana').people[1].awaySince).toBe(party.now);
  expect(party.wait(AWAY_TIME - 1).ask('Ana', giveSeat)).toBe('notAway');
  party.wait(1).ask('Ana', giveSeat);
  party.finishHand().connect('Beto');
  const { record } = party.step().finishHand().view('Beto').match;
  expect(record.players[1].changes.map(({ hand, bot }) => [hand, bot])).toEqual([
    [1, 'medium'],
    [2, undefined],
  ]);
  expect(replayRecord(record).problem).toBeUndefined();
});

test('leaving hands the seat over, and only asking takes it back', () => {
  const party = new Party().start();
  party.ask('Beto', { type: 'leave' });
  party.disconnect('Beto');
  party.connect('Beto');
  expect(party.room.match.seats[1].computer.bot).toBe('medium');
  expect(party.ask('Beto', { type: 'giveUp' })).toBe('noSeat');
  party.ask('Beto', { type: 'comeBack' });
  expect(party.room.match.seats[1]).toEqual({ name: 'Beto' });
});

test('there are no hints or take-backs', () => {
  const party = new Party().start().step().step();
  expect(party.ask('Ana', { type: 'hint' })).toBe('noHelp');
  expect(party.ask('Ana', { type: 'takeBack', at: party.room.match.at })).toBe('noHelp');
});

test('a rematch waits for everyone, has a new seal, and keeps the tally while the seats stay', () => {
  const party = new Party({ table: 'partners' }).start();
  const { seal } = party.view('Ana').match;
  party.ask('Ana', { type: 'giveUp' });
  party.ask('Ana', { type: 'rematch' });
  expect(party.cut().isOver).toBe(true);
  party.ask('Beto', { type: 'rematch' });
  expect(party.cut().view('Ana').match.seal).not.toBe(seal);
  const { match, tally } = party.finish().view('Ana');
  expect(tally).toEqual(match.result.side === 0 ? [1, 1] : [0, 2]);
  party.ask('Ana', { type: 'toLobby' });
  party.join('Caro');
  expect(party.start().room.tally).toEqual([0, 0]);
});

test('in a rematch the computer has the seat of whoever left', () => {
  const party = new Party().start().finish();
  party.ask('Ana', { type: 'rematch' });
  party.ask('Beto', { type: 'leave' });
  expect(party.cut().view('Ana').match.seats[1].computer.bot).toBe('easy');
});

test('a command is refused when repeated, and when it was meant for an earlier match', () => {
  const party = new Party().start();
  const after = party.room.number;
  party.ask('Beto', { type: 'leave' }, after);
  party.ask('Beto', { type: 'comeBack' });
  expect(party.ask('Beto', { type: 'leave' }, after)).toBe('stale');
  party.join('Caro');
  const watching = party.room.number;
  party.finish().ask('Ana', { type: 'toLobby' });
  expect(party.start().ask('Caro', { type: 'leave' }, watching)).toBe('stale');
});

test('partners may talk between hands, and others at any time but not too often', () => {
  const hello = { type: 'say', phrase: 'hello' };
  const partners = new Party({ ...LONG, table: 'partners' }).start();
  expect(partners.ask('Ana', hello)).toBe('noTalk');
  expect(partners.finishHand().ask('Ana', hello)).toBeUndefined();
  const party = new Party().start();
  party.ask('Ana', hello);
  expect(party.view('Beto').talk).toMatchObject([{ person: party.id('Ana'), phrase: 'hello' }]);
  expect(party.ask('Ana', hello)).toBe('tooFast');
  expect(party.wait(TALK_TIME).ask('Ana', hello)).toBeUndefined();
});

test('a result waits for someone who was away, until they show that they have seen it', () => {
  const party = new Party({ clock: 30 }, TRIO).start();
  party.disconnect('Beto');
  const { seal } = party.finish().view('Ana').result;
  party.ask('Ana', { type: 'toLobby' });
  party.ask('Ana', { type: 'place', person: party.id('Caro'), seat: 1 });
  party.start().finish().connect('Beto');
  expect(party.view('Beto').result).toMatchObject({ seal, seat: 1, result: { kind: 'won' } });
  expect(party.view('Ana').result.seal).not.toBe(seal);
  party.ask('Ana', { type: 'toLobby' });
  party.ask('Beto', { type: 'rename', name: 'B' });
  expect(['Ana', 'Beto'].map((name) => party.view(name).result)).toEqual([undefined, undefined]);
});

test('the link that moves a seat works once, for ten minutes, and is not the lasting secret', () => {
  const party = new Party().start();
  const move = (ticket, key) => party.serve({ type: 'move', ticket, key });
  expect(move('Beto', 'tablet')).toBe('lapsed');
  party.ask('Beto', { type: 'offerMove', hash: 'first' });
  party.wait(TICKET_TIME);
  expect(move('first', 'tablet')).toBe('lapsed');
  party.ask('Beto', { type: 'offerMove', hash: 'second' });
  party.wait(TICKET_TIME - 1).disconnect('Beto');
  expect([move('second', 'tablet'), move('second', 'other')]).toEqual([undefined, 'lapsed']);
  expect(party.seating()).toEqual({ Ana: 0, tablet: 1 });
});

test("the menu's list says where it is a person's turn", () => {
  const party = new Party({}, TRIO).start();
  const turns = () => TRIO.filter((name) => summaryFor(party.room, party.person(name)).isYourTurn);
  expect(turns()).toEqual([party.mover]);
  party.finish();
  expect(turns()).toEqual([]);
  party.ask('Ana', { type: 'rematch' });
  expect(turns()).toEqual(['Beto']);
  party.ask('Beto', { type: 'rematch' });
  party.wait().cutOnce();
  expect(turns()).toEqual(['Beto']);
});

test("the menu's list names the others who are still at the table", () => {
  const party = new Party({}, TRIO).start();
  const others = () => TRIO.map((name) => summaryFor(party.room, party.person(name)).others);
  expect(others()).toEqual([['Beto'], ['Ana'], ['Ana', 'Beto']]);
  party.ask('Beto', { type: 'leave' });
  expect(others()).toEqual([[], ['Ana'], ['Ana']]);
});
