import { expect, test } from 'vitest';
import { Party } from '../../dealer/test/room/party.ts';
import { newsIn } from '../src/features/rooms/news.ts';
import { namesOf, statusOf } from '../src/features/rooms/people.ts';
import { rematchAdvice, startAdvice, startObstacle } from '../src/features/rooms/next-match.ts';
import { initialOf } from '../src/i18n/isolate.ts';
import { describeHand } from '../src/screens/play/line/commentary.ts';
import { namesAt } from '../src/screens/lobby/device-seats.ts';
import { lineSituationOf } from '../src/screens/play/line/situation.ts';

function newsFor(party, name) {
  const view = party.view(name);
  const me = view.people.find(({ id }) => id === view.you);
  return newsIn({ view, me, kept: {} }, party.now);
}
const headlineFor = (party, name) => newsFor(party, name).text;

test('a friend who leaves after the match is missed, before a rematch replaces them', () => {
  const party = new Party().start().finish();
  expect(headlineFor(party, 'Ana')).toBe('Everyone is here');
  expect(rematchAdvice(party.view('Ana'))).toBeUndefined();
  party.ask('Beto', { type: 'leave' });
  expect(headlineFor(party, 'Ana')).toBe('No longer here: Beto');
  expect(rematchAdvice(party.view('Ana'))).toBe('In a rematch, the computer replaces Beto.');
});

test('the host is led to seat a friend who came late', () => {
  const party = new Party({}, ['Ana']);
  expect(startAdvice(party.view('Ana'))).toContain('until a latecomer is let in');
  party.start().join('Beto');
  expect(rematchAdvice(party.finish().view('Ana'))).toBe('To let Beto play, change the seats.');
  party.ask('Ana', { type: 'toLobby' });
  expect(startAdvice(party.view('Ana'))).toContain('No seat yet: Beto.');
  party.ask('Beto', { type: 'sit', seat: 1 });
  expect(startAdvice(party.view('Ana'))).toBe('Tap a seat to change who has it.');
});

test('the host is told that the cut would wait for someone who is away', () => {
  const party = new Party();
  party.disconnect('Beto');
  expect(startObstacle(party.view('Ana'))).toContain('cannot start without Beto');
  party.ask('Ana', { type: 'remove', person: party.id('Beto') });
  expect(startObstacle(party.view('Ana'))).toBeUndefined();
  party.ask('Ana', { type: 'place', person: party.id('Ana') });
  expect(startObstacle(party.view('Ana'))).toBe('A match needs a person in a seat.');
});

test('a seat is asked for, refused, lent and taken back by what the strip offers', () => {
  const party = new Party({ target: 500 }, ['Ana', 'Beto', 'Caro']).start();
  function tap(name, label) {
    const { command } = newsFor(party, name).offers.find((offer) => offer.label === label);
    expect(party.ask(name, command)).toBeUndefined();
  }
  party.ask('Beto', { type: 'leave' });
  tap('Caro', 'Ask for the seat');
  tap('Ana', 'Refuse');
  expect(headlineFor(party, 'Caro')).toBe('The players said no');
  tap('Caro', 'Keep watching');
  tap('Caro', 'Ask for the seat');
  tap('Ana', 'Let them in');
  expect(headlineFor(party, 'Ana')).toBe('Caro plays from the next deal');
  expect(headlineFor(party.finishHand().step(), 'Beto')).toBe('Caro has your seat for now');
  tap('Beto', 'Take my seat back');
  expect(headlineFor(party, 'Caro')).toBe('Beto takes the seat back at the next deal');
});

test('whoever ran out of time is told so until they play, even if they were offline', () => {
  const party = new Party({ table: 'classic-block', target: 500, clock: 30 }).start();
  const late = party.mover;
  party.disconnect(late);
  party.wait(30_000).connect(late);
  expect(headlineFor(party, late)).toBe('Time ran out: the computer played');
  const [, told] = describeHand(lineSituationOf(party.view(late).match));
  expect(told).toMatch(/^The computer, playing for you, opened with/);
  expect(headlineFor(party.step().step(), late)).toBe('Everyone is here');
});

test('a name keeps its whole first letter, and does not reorder a sentence', () => {
  expect(['🇩🇴 Luis', 'e\u0301va', '\u2068مريم\u2069', ''].map(initialOf)).toEqual([
    '🇩🇴',
    'E\u0301',
    'م',
    undefined,
  ]);
  expect(namesOf([{ name: 'مريم' }, { name: 'Ana' }])).toBe('\u200e\u2068مريم\u2069 and Ana');
});

test('two people on one device who give one name are told apart', () => {
  const seats = [{ name: 'Ana' }, { name: 'Ana', level: 'easy' }, { name: ' ana' }, { name: '' }];
  expect(namesAt(seats)).toEqual(['Ana', undefined, 'ana 2', '']);
});

test('nobody changes name when the computer plays for a friend who gave none', () => {
  const party = new Party({ table: 'partners' });
  party.ask('Beto', { type: 'rename', name: '' });
  const names = () => [1, 2, 3].map(lineSituationOf(party.view('Ana').match).seatName);
  party.start();
  const before = names();
  expect(before[0]).toBe('Player 2');
  party.ask('Beto', { type: 'leave' });
  party.finishHand();
  expect(names()).toEqual(before);
});

test('while this device is offline, nobody is said to be here', () => {
  const [me, other] = [{ id: 1 }, { id: 2 }];
  const statuses = (isOffline) => [me, other].map((each) => statusOf(each, { me, isOffline }));
  expect(statuses(false)).toEqual(['Here', 'Here']);
  expect(statuses(true)).toEqual(['Offline', 'Status unknown']);
});
