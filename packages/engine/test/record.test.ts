import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  actInMatch,
  ARMS,
  botAt,
  currentHand,
  dealHand,
  decodeText,
  formatLink,
  formatRecord,
  hash,
  historyOf,
  InputError,
  legalActions,
  parseAction,
  parseLink,
  parseRecord,
  parseView,
  recordOf,
  replayRecord,
  startMatch,
  TABLES,
  TILES,
  viewOf,
} from '../src/index.ts';
import { anyHand, anyTable, caseText, plainRecord, randomMatch, runs } from './support.ts';

const anyMatch = fc
  .tuple(anyTable, fc.nat(), fc.string({ unit: 'grapheme', maxLength: 5 }))
  .map(([table, salt, cut]) => randomMatch(table, salt, { cut, target: 70, hands: 6 }));
const TEXT = caseText('record.json');
const CLEAN = parseRecord(TEXT);
const changed = (change) => {
  const record = JSON.parse(TEXT);
  change(record);
  return JSON.stringify(record);
};

test('a record replays to the same match, from a file and from a link', () => {
  fc.assert(
    fc.property(anyMatch, (match) => {
      const record = plainRecord(match);
      expect(replayRecord(parseRecord(formatRecord(record)))).toEqual({ match });
      expect(parseLink(formatLink('https://example.org/', record))).toEqual(record);
    }),
    { numRuns: runs(40) },
  );
});

test('a record holds the seed of an unfinished hand only once the match is given up', () => {
  const dealt = dealHand(startMatch(TABLES['classic-draw']), hash('seed'));
  const match = actInMatch(dealt, legalActions(currentHand(dealt))[0]);
  expect(recordOf(match, { players: [] }).hands).toEqual([]);
  expect(replayRecord(recordOf(match, { players: [], givenUp: true }))).toEqual({ match });
});

/** Each changes one thing at hand `at`, and returns where the verifier must point. */
const FORGERIES = {
  'a digit of a seed': ({ hands }, at, n) => {
    const { seed } = hands[at];
    hands[at].seed =
      seed.slice(0, n % 64) + (seed[n % 64] === '0' ? '1' : '0') + seed.slice((n % 64) + 1);
    return { hand: at + 1 };
  },
  'a score': ({ hands }, at, n) => {
    hands[at].scores[n % hands[at].scores.length] += 1 + (n % 9);
    return { hand: at + 1 };
  },
  'the order of two hands': ({ hands }, at) => {
    hands.splice(at, 2, hands[at + 1], hands[at]);
    return { hand: at + 1 };
  },
  'a hand dropped from the middle': ({ hands }, at) => {
    hands.splice(at, 1);
    return { hand: at + 1 };
  },
  'an action, to an illegal one': ({ hands }, at, n, match) => {
    const index = n % hands[at].actions.length;
    const { legal } = viewOf(historyOf(match.hands[at])[index]);
    const illegal = ['draw', 'pass', '6-6', '3-1 left', '5-0 top'].filter(
      (text) => !legal.includes(text),
    );
    hands[at].actions[index] = illegal[n % illegal.length];
    return { hand: at + 1, action: index + 1 };
  },
};

test.each(Object.keys(FORGERIES))('changing %s is caught at the right place', (name) => {
  fc.assert(
    fc.property(anyMatch, fc.nat(), fc.nat(), (match, where, n) => {
      fc.pre(match.hands.length >= 3);
      const record = plainRecord(match);
      const place = FORGERIES[name](record, 1 + (where % (match.hands.length - 2)), n, match);
      expect(replayRecord(parseRecord(formatRecord(record))).problem).toEqual({
        ...place,
        message: expect.any(String),
        reason: expect.any(Object),
      });
    }),
    { numRuns: runs(25) },
  );
});

test.each([
  [
    'goes on after the match is won',
    (record) => (record.target = record.hands[0].scores.toSorted((a, b) => b - a)[0]),
    /already won|after the end/,
  ],
  [
    'leaves a middle hand unfinished',
    (record) => record.hands[0].actions.pop(),
    /stops unfinished/,
  ],
  [
    'swaps a seed and its seal',
    ({ hands: [hand] }) => ([hand.seed, hand.seal] = [hand.seal, hand.seed]),
    /wrong way round/,
  ],
])('a record that %s is false', (_, change, message) => {
  expect(replayRecord(parseRecord(changed(change))).problem.message).toMatch(message);
});

describe('a record as people save it', () => {
  test.each([
    ['a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    [
      'hex in upper case, with spaces',
      changed(({ hands: [hand] }) => (hand.seed = ` ${hand.seed.toUpperCase()}\n`)),
    ],
    [
      'tiles low end first, in capitals',
      TEXT.replaceAll(
        /"(\d)-(\d)( \w+)?"/g,
        (_, a, b, arm = '') => `"${b}-${a}${arm.toUpperCase()}"`,
      ),
    ],
    ['the table in capitals', changed((record) => (record.table = 'Classic-FIVES'))],
    [
      'other key orders and extra fields',
      JSON.stringify(Object.fromEntries([...Object.entries(CLEAN).toReversed(), ['note', 1]])),
    ],
  ])('with %s reads the same', (_, text) => {
    expect(parseRecord(decodeText(Buffer.from(text)))).toEqual(CLEAN);
  });

  test('with the accents of its cut re-encoded gets a message that says so', () => {
    const record = plainRecord(randomMatch(TABLES.partners, 1, { cut: 'caf\u00e9' }));
    expect(replayRecord({ ...record, cut: 'cafe\u0301' }).problem.message).toContain('re-encoded');
  });

  test('in another encoding is refused, and not misread', () => {
    expect(() => decodeText(Buffer.from('{"cut":"café"}', 'latin1'))).toThrow('not UTF-8');
  });

  test('as a link that was wrapped and followed by a full stop reads the same', () => {
    const link = formatLink('https://example.org/', CLEAN);
    expect(parseLink(`<${link.slice(0, 90)}\n${link.slice(90)}>.`)).toEqual(CLEAN);
  });
});

test('every action is read as it is written, in any letter case and with either end first', () => {
  const tidy = TILES.flatMap((tile) => [tile, ...ARMS.map((arm) => `${tile} ${arm}`)]);
  const written = [...tidy, 'draw', 'pass'];
  const read = (actions) =>
    parseRecord(changed((record) => (record.hands[0].actions = actions))).hands[0].actions;
  expect(read(written)).toEqual(written);
  expect(read(written.map((action) => action.toUpperCase()))).toEqual(written);
  expect(read(written.map((action) => action.replace(/(\d)-(\d)/, '$2-$1')))).toEqual(written);
});

test.each([
  [(record) => (record.version = 4), 'version: is newer than this release reads: update'],
  [
    (record) => (record.hands[1].actions[2] = '7-1 left'),
    'hands[1].actions[2]: "7-1 left" is not an action',
  ],
  [(record) => (record.hands[0].seed = 'abc'), 'hands[0].seed: needs 64 hex digits, but has 3'],
  [(record) => delete record.cut, 'cut: is missing'],
  [(record) => record.players.pop(), 'players: classic-fives has 2 seats, not 1'],
  [
    (record) => (record.hands = Array.from({ length: 1001 }, () => record.hands[0])),
    'more than 1000 hands',
  ],
])('a malformed record gets the path of its fault: %#', (change, message) => {
  expect(() => parseRecord(changed(change))).toThrow(message);
});

test('a link that unpacks to more than 5 MB is refused', () => {
  const bomb = base64urlnopad.encode(deflateSync(new Uint8Array(6e6).fill(32)));
  expect(() => parseLink(`#match=${bomb}`)).toThrow('larger than the limit');
});

test('a change of computer is in force from its action on', () => {
  const player = {
    name: 'Computer',
    bot: 'hard',
    build: 'a',
    changes: [{ hand: 2, action: 5, bot: 'medium', build: 'b' }],
  };
  expect([botAt(player, 2, 4).bot, botAt(player, 2, 5).bot, botAt(player, 3, 1).bot]).toEqual([
    'hard',
    'medium',
    'medium',
  ]);
});

describe('a parser only ever throws its own error', () => {
  const ownErrorOnly = (parse) => (input) => {
    try {
      parse(input);
      return true;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  const damaged = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(12), fc.string({ maxLength: 3 }))
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
  const withField = (object) =>
    fc
      .tuple(fc.constantFrom(...Object.keys(object)), fc.jsonValue({ maxDepth: 2 }))
      .map(([key, value]) => ({ ...object, [key]: value }));
  const anyView = anyHand.map((states) => viewOf(states[states.length >> 1]));

  test.each([
    [
      'records',
      fc.oneof(damaged(TEXT), fc.json(), withField(CLEAN).map(JSON.stringify)),
      (text) => replayRecord(parseRecord(text)),
    ],
    ['actions', fc.oneof(damaged('6-4 bottom'), fc.string({ unit: 'binary' })), parseAction],
    ['links', damaged(formatLink('https://example.org/', CLEAN)), parseLink],
    ['requests', anyView.chain(withField), parseView],
  ])('for %s', (_, input, parse) => {
    expect(
      fc.check(fc.property(input, ownErrorOnly(parse)), { numRuns: runs(400) }).counterexample,
    ).toBeNull();
  });
});
