import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILDS, playOut } from '@boneyard/ai-wasm';
import {
  chainFrom,
  formatLink,
  hash,
  isDouble,
  orderOf,
  recordOf,
  startMatch,
  tableOf,
  TABLES,
} from '@boneyard/engine';
import { commandAt, scratchFolder } from '../../../test/support/command.js';
import { caseLines, caseText, plainRecord, randomMatch } from '../../engine/test/support.ts';
import { checkShuffle } from '../src/check-shuffle.ts';
import { run } from '../src/cli.ts';
import { inProcess } from './in-process.js';

const verify = inProcess(run);
const inItsOwnProcess = commandAt('dist/main.js');
const folder = scratchFolder();
const TRUE = JSON.parse(caseText('record.json'));
const FALSE = structuredClone(TRUE);
FALSE.hands[1].actions[0] = 'pass';
const verifyRecord = (record, ...flags) =>
  verify(saved('record.json', JSON.stringify(record)), ...flags);

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe('a seed', () => {
  const { seed, seal, cut, order } = caseLines('shuffles.jsonl').findLast((each) => each.cut);

  test('gives its seal, its order and the hands', async () => {
    const result = await verify(
      '--seed',
      ` ${seed.toUpperCase()}\n`,
      '--seal',
      seal,
      '--cut',
      cut,
      '--table',
      'Club-Draw-3',
      '--json',
    );
    expect(result.status).toBe(0);
    expect(result.json()).toMatchObject({ ok: true, seal, order, boneyard: order.slice(15) });
  });

  test('gives the same deal for a cut in hex as for its text', async () => {
    const text = `it's "5" & ¡más! 🎲`;
    const dealt = await verify(
      '--seed',
      seed,
      '--cut-hex',
      Buffer.from(text).toString('hex'),
      '--json',
    );
    expect(dealt.json()).toMatchObject({ cut: text, order: orderOf(seed, text) });
  });

  test('is dealt from the set of its table, under house rules', async () => {
    const dealt = (
      await verify('--seed', seed, '--table', 'cuban', '--rule', 'tiles=9', '--json')
    ).json();
    expect(dealt).toMatchObject({ house: { tiles: 9 }, order: orderOf(seed, '', 'double-nine') });
    expect([...dealt.hands, dealt.boneyard].map((tiles) => tiles.length)).toEqual([9, 9, 9, 9, 19]);
  });

  test('names the opener where a lot decides', async () => {
    const lot = Number.parseInt(hash(`${seed}::lot`).slice(0, 8), 16) % 2;
    expect((await verify('--seed', seed, '--table', 'fives-and-threes')).stdout).toContain(
      `seat ${lot} opens`,
    );
  });

  test('and its seal the wrong way round get a message that says so', async () => {
    expect(await verify('--seed', seal, '--seal', seed)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('wrong way round'),
    });
  });
});

describe('a record', () => {
  test('that is true exits with 0, and one that is false with 1, naming the place', async () => {
    const result = await verify(
      saved('true.json', JSON.stringify(TRUE)),
      saved('false.json', JSON.stringify(FALSE)),
      '--json',
    );
    expect(result.status).toBe(1);
    expect(result.lines()).toMatchObject([
      { ok: true, audited: false },
      { ok: false, problem: { hand: 2, action: 1 } },
    ]);
    expect(inItsOwnProcess('-', { input: JSON.stringify(FALSE) }).stdout).toContain(
      'standard input: hand 2, action 1: "pass" is not allowed',
    );
  });

  test('is compared with the seal and the cut that were noted', async () => {
    expect((await verifyRecord(TRUE, '--seal', TRUE.hands[0].seal, '--cut', 'lucky')).status).toBe(
      0,
    );
    expect((await verifyRecord(TRUE, '--seal', hash('another'))).status).toBe(1);
    expect((await verifyRecord(TRUE, '--cut', '')).status).toBe(1);
  });

  test('is read from a link', async () => {
    expect((await verify(formatLink('https://example.org/', TRUE), '--json')).json()).toMatchObject(
      {
        ok: true,
        hands: 2,
      },
    );
  });

  test('passes --require-audit only when its opponent was audited', async () => {
    expect(await verifyRecord(TRUE)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('opponent not audited'),
    });
    expect((await verifyRecord(TRUE, '--require-audit')).status).toBe(1);
  });

  test('with no hands is not audited', async () => {
    const players = [{ name: 'You' }, { name: 'Computer', bot: 'medium', build: BUILDS.medium }];
    expect(await verifyRecord({ ...TRUE, players, hands: [] }, '--require-audit')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('the computer had no choice to make'),
    });
  });

  test('with no hands claims to have checked nothing', async () => {
    expect((await verifyRecord({ ...TRUE, hands: [] })).stdout).toContain('checked  nothing');
  });

  test('shows its score, and the level behind a name', async () => {
    const start = startMatch(TABLES['classic-block'], { target: 1 });
    const match = await playOut(start, chainFrom(hash('short')), 'medium');
    const players = [{ name: '' }, { name: 'Hard', bot: 'medium', build: BUILDS.medium }];
    const record = recordOf(match, { players });
    const { stdout } = await verifyRecord(record);
    expect(stdout).toContain('checked  1 hand and');
    expect(stdout).toContain(`score    ${record.hands[0].scores.join(', ')}, in a match to 1`);
    expect(stdout).toContain('seat 0   (no name) is not');
    expect(stdout).toContain('seat 1   "Hard" (level "medium") audited');
  });

  test('with house rules names them', async () => {
    const table = tableOf({ table: 'dominican', house: { allPass: 30 } });
    expect(await verifyRecord(plainRecord(randomMatch(table, 1, { hands: 1 })))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('at dominican (allPass=30)'),
    });
  });

  test('that is long shows the progress of its audit, apart from the result', async () => {
    const match = await playOut(
      startMatch(TABLES['classic-block'], { target: 300 }),
      chainFrom(hash('long')),
      'medium',
    );
    const players = [{ name: 'You' }, { name: 'Computer', bot: 'medium', build: BUILDS.medium }];
    const result = await verifyRecord(recordOf(match, { players }), '--require-audit', '--json');
    expect(result.json()).toMatchObject({ ok: true, audited: true });
    expect(result.stderr).toContain(`/${match.hands.length} hands`);
  });

  test('cannot send control characters to the terminal', async () => {
    const { stdout } = await verifyRecord({
      ...TRUE,
      players: [{ name: 'Zoë 🎲\u001b[2J\u009b\u202e' }, { name: 'x\nOK', bot: '\u0007' }],
    });
    expect(stdout).toContain('Zoë 🎲');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(stdout).not.toMatch(/^OK/m);
  });
});

describe('input that cannot be used exits with 2, and no stack', () => {
  test.each([
    [[], 'give one of'],
    [['--nonsense'], 'unknown option'],
    [['--seed', 'abc'], 'needs 64 hex digits'],
    [['--seed', hash(''), '--cut-hex', 'abc'], 'two hex digits each'],
    [['--seed', hash(''), '--rule', 'tiles=20'], /tiles.*5 to 14/],
    [['--seed', hash(''), '--rule', 'partners=true'], /partners.*(4|four)/],
    [['--stats', '3'], 'from 200'],
    [['missing.json'], 'no such file'],
    [[folder], 'it is a folder'],
    [[saved('empty.json', '')], 'it is empty'],
    [[saved('cut.json', '{"format":')], 'not JSON'],
    [[saved('list.json', '[]')], 'format'],
    [['https://example.org/'], 'holds no match'],
  ])('%j', async (args, message) => {
    const { status, stderr } = await verify(...args);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test('endless standard input', () => {
    const endless = openSync('/dev/zero');
    expect(inItsOwnProcess('-', { stdio: [endless, 'pipe', 'pipe'] })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('5 MB'),
    });
    closeSync(endless);
  });
});

test('--help explains the exit statuses', async () => {
  expect(await verify('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Exit status'),
  });
});

describe('the test for bias', () => {
  const dealer = (tamper) => {
    let deal = 0;
    return () => tamper(orderOf(hash(`deal ${deal++}`), ''), deal);
  };
  const swapped = (order, a, b) => order.with(a, order[b]).with(b, order[a]);

  test('passes the real shuffle', () => {
    expect(
      checkShuffle(
        3000,
        dealer((order) => order),
      ).status,
    ).toBe(0);
  });

  test('catches a shuffle that puts 6-6 in one place, one deal in twenty', () => {
    const { status, json } = checkShuffle(
      3000,
      dealer((order, deal) => (deal % 20 ? order : swapped(order, order.indexOf('6-6'), 9))),
    );
    expect(status).toBe(1);
    expect(json.positions.p).toBeLessThan(0.0001);
  });

  test('catches a shuffle that slips the player a double, one deal in five', () => {
    const { json } = checkShuffle(
      3000,
      dealer((order, deal) =>
        deal % 5 ? order : swapped(order, order.findLastIndex(isDouble), deal % 7),
      ),
    );
    expect(json.doubles.p).toBeLessThan(0.0001);
  });
});
