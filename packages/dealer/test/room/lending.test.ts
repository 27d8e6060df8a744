// No two people see one hand.

import { botAt, isOwnAction, replayRecord } from '@boneyard/engine';
import { expect, test } from 'vitest';
import { AWAY_TIME } from '../../src/room/index.ts';
import { Party } from './party.ts';

const TRIO = ['Ana', 'Beto', 'Caro'];
const tilesOf = (party, name) => party.view(name).match.hand.tiles;
const nextDeal = (party) => party.finishHand().step();

/** Beto has been away for two minutes, and Caro watches. */
function withBetoAway() {
  const party = new Party({ target: 500 }, TRIO).start();
  party.disconnect('Beto');
  return party.wait(AWAY_TIME);
}

test('a watcher who is let in sees no tiles until the next deal, and the computer finishes the hand', () => {
  const party = withBetoAway();
  party.lend('Caro', 1);
  expect(party.room.match.seats[1].computer.bot).toBe('medium');
  expect(tilesOf(party.finishHand(), 'Caro')).toEqual([]);
  expect(tilesOf(party.step(), 'Caro')).toHaveLength(7);
  const player = party.finishHand().view('Caro').match.record.players[1];
  expect(player.changes.at(-1)).toEqual({ hand: 2, action: 1, name: 'Caro' });
  expect([isOwnAction(player, 1, 2), isOwnAction(player, 2, 1)]).toEqual([false, true]);
  expect(['Ana', 'Caro'].map(party.discrepancy)).toEqual([undefined, undefined]);
});

test.each(['away', 'left'])(
  'a seat is only lent: its person, once %s, has it again from the deal after asking',
  (absence) => {
    const party = withBetoAway();
    if (absence === 'left') party.ask('Beto', { type: 'leave' });
    party.lend('Caro', 1);
    nextDeal(party).connect('Beto');
    expect(party.ask('Ana', { type: 'remove', person: party.id('Beto') })).toBe('notNow');
    expect(nextDeal(party).seating()).toEqual({ Ana: 0, Beto: undefined, Caro: 1 });
    party.ask('Beto', { type: 'comeBack' });
    expect(party.ask('Ana', { type: 'deny', person: party.id('Beto') })).toBe('stale');
    expect(tilesOf(party, 'Beto')).toEqual([]);
    expect(nextDeal(party).seating()).toEqual({ Ana: 0, Beto: 1, Caro: undefined });
    party.finishHand();
    expect(TRIO.map(party.discrepancy)).toEqual([undefined, undefined, undefined]);
  },
);

test("a latecomer is lent a computer's seat, which goes back to that computer", () => {
  const party = new Party({ target: 500 }, ['Ana']).start();
  party.join('Beto');
  party.lend('Beto', 1);
  expect(nextDeal(party).room.match.seats[1]).toEqual({ name: 'Beto' });
  nextDeal(party).ask('Beto', { type: 'leave' });
  const { record } = party.finishHand().view('Ana').match;
  expect([1, 2, 3].map((hand) => botAt(record.players[1], hand, 9).bot)).toEqual([
    'easy',
    undefined,
    'easy',
  ]);
  expect(replayRecord(record).problem).toBeUndefined();
  expect(['Ana', 'Beto'].map(party.discrepancy)).toEqual([undefined, undefined]);
});

test('a seat that is granted in the last hand is had in the rematch, with no result before it', () => {
  const party = new Party({}, ['Ana']).start();
  party.join('Beto');
  party.lend('Beto', 1);
  party.ask('Ana', { type: 'giveUp' });
  expect(party.view('Beto').result).toBeUndefined();
  party.ask('Ana', { type: 'rematch' });
  expect(party.cut().room.match.seats).toEqual([{ name: 'Ana' }, { name: 'Beto' }]);
  expect(party.discrepancy('Beto')).toBeUndefined();
});

test('everyone who plays must agree, and a watcher who is refused is told, and can withdraw', () => {
  const party = new Party({ table: 'partners' }).start();
  party.join('Caro');
  const [person, answer] = [party.id('Caro'), () => party.view('Caro').people[2].claim?.answer];
  expect(party.ask('Caro', { type: 'claim', seat: 1 })).toBe('notAway');
  expect(party.ask('Caro', { type: 'claim', seat: 4 })).toBe('seatTaken');
  party.ask('Caro', { type: 'claim', seat: 2 });
  expect(party.ask('Caro', { type: 'admit', person })).toBe('noSeat');
  party.ask('Ana', { type: 'admit', person });
  expect(answer()).toBeUndefined();
  party.ask('Beto', { type: 'deny', person });
  expect([answer(), party.ask('Beto', { type: 'admit', person })]).toEqual(['refused', 'stale']);
  party.ask('Caro', { type: 'withdraw' });
  expect(party.person('Caro').claim).toBeUndefined();
});

test("a claim lapses, even once granted, when the seat's person returns before the deal", () => {
  const party = withBetoAway();
  party.lend('Caro', 1);
  party.connect('Beto');
  expect(nextDeal(party).seating()).toEqual({ Ana: 0, Beto: 1, Caro: undefined });
});

test("when a match ends with a seat still lent, the borrower's plays are not its owner's", () => {
  const party = withBetoAway();
  party.lend('Caro', 1);
  nextDeal(party).finishHand().ask('Ana', { type: 'giveUp' });
  const [lender, borrower] = ['Beto', 'Caro'].map((name) => party.view(name).result.record);
  expect([lender, borrower].map(({ players }) => isOwnAction(players[1], 2, 1))).toEqual([
    false,
    true,
  ]);
  expect(replayRecord(lender).problem).toBeUndefined();
});
