import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPositionLink, handFitting, parsePositionOrLink, viewOf } from '../src/index.ts';
import { anyHand, caseText } from './support.ts';

const anyView = fc.tuple(anyHand, fc.nat(), fc.nat()).map(([states, step, seat]) => {
  const hand = states[step % states.length];
  return viewOf(hand, seat % hand.table.seats);
});

test('any seat’s view of any moment has a deal that gives the same view, with or without its draws', () => {
  fc.assert(
    fc.property(anyView, fc.string(), ({ drawn, ...view }, salt) => {
      expect(viewOf(handFitting({ ...view, drawn }, salt), view.seat)).toEqual({ ...view, drawn });
      expect(viewOf(handFitting(view, salt), view.seat)).toMatchObject(view);
    }),
  );
});

test('a position comes back from its link, with its legal actions', () => {
  fc.assert(
    fc.property(anyView, (view) => {
      const { tiles, actions, legal, scores } = view;
      const link = formatPositionLink('https://example.org/', view);
      expect(parsePositionOrLink(`${link}.`)).toMatchObject({ tiles, actions, legal, scores });
    }),
    { numRuns: 40 },
  );
});

const position = (more) =>
  JSON.stringify({
    table: 'partners',
    target: 100,
    scores: [0, 0],
    seat: 0,
    opener: 1,
    forced: false,
    tiles: ['5-5', '5-4', '5-3', '5-2', '5-1', '5-0', '4-4'],
    ...more,
  });

test('each salt deals the unseen tiles differently', () => {
  const view = parsePositionOrLink(position({ actions: ['6-6', 'pass'] }));
  const hands = ['a', 'b', 'c'].map((salt) => String(handFitting(view, salt).held[2].toSorted()));
  expect([new Set(hands).size, hands.join()]).toEqual([3, expect.not.stringContaining('6')]);
});

test.each([
  [
    {
      actions: ['6-6', 'pass', '6-1 left', '5-1 left', '6-5 left', '6-2 left'],
      tiles: ['5-5', '5-4', '5-3', '5-2', '5-0', '4-4'],
    },
    'action 6: "6-2 left" is not possible: the opening, the passes and the draws show that seat 2',
  ],
  [
    { actions: ['6-6', 'pass', 'pass', 'pass', 'pass'] },
    'action 5: "pass" is not possible: however the tiles lie, seat 1 holds one',
  ],
  [{ actions: ['3-3'], forced: true }, 'action 1: "3-3" cannot be a forced opening'],
  [
    { actions: ['6-5', 'pass', '6-1 left', 'pass'] },
    'action 4: "pass" is not possible: however the tiles lie, seat 0',
  ],
  [{ actions: ['6-6', 'draw'] }, 'action 2: "draw" is not possible: this table does not draw'],
])('a position that no deal leads to names the action and the cause', (more, message) => {
  expect(() => parsePositionOrLink(position(more))).toThrow(message);
});

test('a link of version 1 opens', () => {
  expect(parsePositionOrLink(caseText('position-1.txt')).legal).toEqual([
    '6-1 right',
    '5-3 left',
    '3-0 left',
  ]);
});
