import { expect, test } from 'vitest';
import { Party } from '../../dealer/test/room/party.ts';
import { newsIn } from '../src/features/rooms/news.ts';
import { statusOf } from '../src/features/rooms/people.ts';
import { rematchAdvice, startAdvice } from '../src/features/rooms/next-match.ts';
import { situationOf } from '../src/screens/play/situation.ts';

function headlineFor(party, name) {
  const view = party.view(name);
  const me = view.people.find(({ id }) => id === view.you);
  return newsIn({ view, me, kept: {} }, party.now).text;
}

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
  expect(startAdvice(party.view('Ana'))).toContain('latecomers can only watch');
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
  expect(startAdvice(party.view('Ana'))).toContain('cannot start without Beto');
});

test('nobody changes name when the computer plays for a friend who gave none', () => {
  const party = new Party({ table: 'partners' });
  party.ask('Beto', { type: 'rename', name: '' });
  const names = () => [1, 2, 3].map(situationOf(party.view('Ana').match).seatName);
  party.start();
  expect(names()).toEqual(['Player 2', 'Computer 3', 'Computer 4']);
  party.ask('Beto', { type: 'leave' });
  party.finishHand();
  expect(names()).toEqual(['Player 2', 'Computer 3', 'Computer 4']);
});

test('while this device is offline, nobody is said to be here', () => {
  const [me, other] = [{ id: 1 }, { id: 2 }];
  const statuses = (isOffline) => [me, other].map((each) => statusOf(each, { me, isOffline }));
  expect(statuses(false)).toEqual(['Here', 'Here']);
  expect(statuses(true)).toEqual(['Offline', 'Status unknown']);
});
