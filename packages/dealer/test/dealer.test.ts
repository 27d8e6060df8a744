import {
  botAt,
  currentHand,
  hash,
  historyOf,
  parseRecord,
  replayRecord,
  seatsOf,
  TABLES,
  TILES,
  viewOf,
} from '@boneyard/engine';
import { anyTable, withHiddenSwapped } from '@boneyard/engine/testing';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  apply,
  openMatch,
  project,
  restoreMatch,
  endingOf,
  savedMatchSchema,
  saveMatch,
  seatViewOf,
} from '../src/index.ts';

const HARD = { bot: 'hard', build: 'aaaaaaaa' };

function opened(table, terms = {}) {
  return openMatch({
    id: 'one',
    mode: { kind: 'solo' },
    table: table.id,
    house: table.house,
    secret: hash('secret'),
    seats: seatsOf(table).map((seat) => ({ name: `Seat ${seat}` })),
    ...terms,
  });
}

const turnOf = (dealt) => currentHand(dealt.match).turn;

/** The match after the seat to move acts, or after the next deal. */
function advanced(dealt, pick = 0, by = dealt.seats[turnOf(dealt)].computer) {
  const { at, hand } = project(dealt, turnOf(dealt));
  const command = hand.outcome
    ? { type: 'nextHand', at }
    : { type: 'act', at, action: hand.legal[pick % hand.legal.length], by };
  return apply(dealt, hand.turn, command).match;
}

function after(count, start, salt = 0) {
  let dealt = start;
  for (let step = 0; step < count && !endingOf(dealt); step++)
    dealt = advanced(dealt, salt + step * step);
  return dealt;
}

const anyMatch = fc
  .tuple(anyTable, fc.nat(), fc.nat(120))
  .map(([table, salt, count]) => after(count, opened(table, { secret: hash(`${salt}`) }), salt));

test('two matches that differ only in hidden tiles give a seat and a watcher the same projection', () => {
  fc.assert(
    fc.property(anyMatch, fc.nat(), fc.tuple(fc.nat(), fc.nat()), (dealt, who, swap) => {
      const hand = currentHand(dealt.match);
      const seat = who % hand.table.seats;
      const twinHand = !hand.outcome && withHiddenSwapped(hand, seat, swap);
      fc.pre(Boolean(twinHand));
      const twin = {
        ...dealt,
        terms: { ...dealt.terms, secret: hash('another') },
        chain: dealt.chain.map((link, index) =>
          index < dealt.match.hands.length ? link : hash(`not ${link}`),
        ),
        match: {
          ...dealt.match,
          hands: dealt.match.hands.with(-1, twinHand),
          seeds: dealt.match.seeds.with(-1, hash('another seed')),
        },
      };
      expect(project(twin, seat)).toEqual(project(dealt, seat));
      expect(project(twin)).toEqual(project(dealt));
    }),
    { numRuns: 60 },
  );
});

test('a projection is plain JSON, and its record holds', () => {
  fc.assert(
    fc.property(anyMatch, (dealt) => {
      const shown = project(dealt, 0);
      expect(JSON.parse(JSON.stringify(shown))).toEqual(shown);
      const { match, problem } = replayRecord(parseRecord(JSON.stringify(shown.record)));
      expect(problem).toBeUndefined();
      expect(match.hands).toEqual(dealt.match.hands.filter((hand) => hand.outcome));
    }),
    { numRuns: 30 },
  );
});

test("a projection gives back the seat's view before every step of the hand", () => {
  fc.assert(
    fc.property(anyMatch, fc.nat(), (dealt, who) => {
      const seat = who % dealt.seats.length;
      for (const [index, hand] of historyOf(currentHand(dealt.match)).entries()) {
        const { ends: _ends, sizes: _sizes, drawn: _drawn, ...view } = viewOf(hand, seat);
        expect(seatViewOf(project(dealt, seat), index)).toEqual(view);
      }
    }),
    { numRuns: 80 },
  );
});

test('a saved match comes back as it was, given up or not', () => {
  fc.assert(
    fc.property(anyMatch, fc.boolean(), (played, givesUp) => {
      const dealt = (givesUp && apply(played, 1, { type: 'giveUp' }).match) || played;
      const saved = v.parse(savedMatchSchema, JSON.parse(JSON.stringify(saveMatch(dealt))));
      expect(restoreMatch(saved)).toEqual(dealt);
    }),
    { numRuns: 30 },
  );
});

test('a long match keeps to its chain', () => {
  const dealt = after(1500, opened(TABLES['cut-throat-4'], { target: 50 }));
  expect(dealt.match.hands.length).toBeGreaterThan(40);
  expect(replayRecord(project(dealt).record).problem).toBeUndefined();
});

test('a command is refused with its reason', () => {
  const start = opened(TABLES['classic-draw'], { mode: { kind: 'room' } });
  const dealt = advanced(start);
  const seat = turnOf(dealt);
  const { at, hand } = project(dealt, seat);
  const action = hand.legal[0];
  const codeOf = (who, command, match = dealt) => apply(match, who, command).refusal?.code;
  const notHeld = TILES.find((tile) => !hand.tiles.includes(tile));
  const handedOver = apply(dealt, seat, { type: 'giveSeat', computer: HARD }).match;
  const givenUp = apply(dealt, seat, { type: 'giveUp' }).match;
  expect({
    fair: codeOf(seat, { type: 'act', at, action }),
    watcher: codeOf(undefined, { type: 'act', at, action }),
    absent: codeOf(2, { type: 'giveUp' }),
    other: codeOf(1 - seat, { type: 'act', at, action }),
    late: codeOf(seat, { type: 'act', at: at - 1, action }),
    notHeld: codeOf(seat, { type: 'act', at, action: `${notHeld} left` }),
    nonsense: codeOf(seat, { type: 'act', at, action: 'resign' }),
    early: codeOf(seat, { type: 'nextHand', at }),
    hint: codeOf(seat, { type: 'hint' }),
    takeBack: codeOf(1 - seat, { type: 'takeBack', at }),
    handedOver: codeOf(seat, { type: 'act', at, action }, handedOver),
    givenUp: codeOf(seat, { type: 'act', at, action }, givenUp),
  }).toEqual({
    fair: undefined,
    watcher: 'noSeat',
    absent: 'noSeat',
    other: 'outOfTurn',
    late: 'stale',
    notHeld: 'illegal',
    nonsense: 'illegal',
    early: 'handNotOver',
    hint: 'noHelp',
    takeBack: 'noHelp',
    handedOver: 'computersSeat',
    givenUp: 'matchOver',
  });
});

test('a take-back returns to the last play, marks the match, and leaves earlier commands stale', () => {
  const start = opened(TABLES.partners);
  const seat = turnOf(start);
  const dealt = after(3, start);
  const back = apply(dealt, seat, { type: 'takeBack', at: dealt.at }).match;
  expect(project(back, seat).hand).toEqual(project(start, seat).hand);
  expect(project(back, seat)).toMatchObject({ canTakeBack: false, record: { assisted: true } });
  expect(back.at).toBeGreaterThan(dealt.at);
});

test('the record notes each action that a computer took for a person, and needs version 2', () => {
  const start = opened(TABLES.partners);
  const seat = turnOf(start);
  const { record } = project(after(4, advanced(start, 0, HARD)));
  expect(record.version).toBe(2);
  expect([1, 5].map((action) => botAt(record.players[seat], 1, action).bot)).toEqual([
    'hard',
    undefined,
  ]);
});

test('giving up reveals the hand and its seed', () => {
  const dealt = after(2, opened(TABLES.partners));
  expect(project(dealt, 0).record.hands).toEqual([]);
  const shown = project(apply(dealt, 3, { type: 'giveUp' }).match, 0);
  expect(shown.result).toEqual({ kind: 'givenUp', side: 1, winners: [0] });
  expect(shown.hand.held).toHaveLength(4);
  expect(hash(shown.record.hands[0].seed)).toBe(shown.seal);
});

test('a lesson starts from its arranged hand', () => {
  const arranged = { order: TILES.toReversed(), actions: ['6-6'] };
  const dealt = opened(TABLES['classic-draw'], {
    mode: { kind: 'lesson', lesson: 'one' },
    arranged,
  });
  expect(project(dealt, 1).hand).toMatchObject({ turn: 1, legal: ['draw'] });
  expect(restoreMatch(saveMatch(dealt))).toEqual(dealt);
});
