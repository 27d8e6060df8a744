import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseRecord } from '@boneyard/engine';
import { commandAt, scratchFolder } from '../../../test/support/command.js';

const arena = commandAt('dist/main.js');
const folder = scratchFolder();
const duel = (first, second, table, pairs, ...flags) =>
  arena('duel', first, second, '--table', table, '--pairs', pairs, '--json', ...flags).json();
const outcome = ({ matches, winRate, interval, marginPerHand, marginInterval }) => ({
  marginInterval,
  matches,
  winRate,
  interval,
  marginPerHand,
});

test('--precision does not stop on pairs that all split', () => {
  const { matches, interval } = duel('easy', 'easy', 'classic-block', 500, '--precision', 2);
  expect(matches / 2).toBeGreaterThan(60);
  expect(interval[0]).toBeLessThan(0.485);
});

test('an interrupted run reports what it has', async () => {
  const records = join(folder, 'interrupted');
  const run = spawn(process.execPath, [
    'dist/main.js',
    ...'duel medium easy --table classic-draw --pairs 99999 --json --records'.split(' '),
    records,
    '--resume',
    join(folder, 'interrupted.json'),
  ]);
  await vi.waitFor(() => expect(readdirSync(records).length).toBeGreaterThan(40), 60_000);
  run.kill('SIGINT');
  const [output] = await once(run.stdout, 'data');
  expect(JSON.parse(output).complete).toBe(false);
  expect(JSON.parse(output).matches).toBeGreaterThan(0);
});

test('a ladder writes a table and a chart, with a cell for each duel', () => {
  const out = join(folder, 'ladder');
  arena(
    'ladder',
    'medium',
    'easy',
    'random',
    '--tables',
    'classic-block,partners',
    '--pairs',
    5,
    '--out',
    out,
  );
  expect(readFileSync(join(out, 'ladder.md'), 'utf8').match(/±/g)).toHaveLength(6);
  expect(readFileSync(join(out, 'ladder.svg'), 'utf8')).toContain('easy v random');
});

test('training is the same from the same seed, and resumes from its checkpoint', () => {
  const trained = (name, checkpoints) => {
    const { stderr } = arena(
      'train',
      '--nets',
      'fives',
      '--scale',
      0.0002,
      '--out',
      join(folder, name),
      '--checkpoints',
      join(folder, checkpoints),
    );
    return { net: readFileSync(join(folder, name, 'fives.bin')), played: stderr.includes('hands') };
  };
  const first = trained('first', 'kept');
  expect(trained('second', 'fresh')).toEqual({ net: first.net, played: true });
  expect(trained('third', 'kept')).toEqual({ net: first.net, played: false });
});

test('the Hard of release 1.0.0 takes a seat', () => {
  expect(duel('hard@cd685f54', 'random', 'classic-block', 1, '--target', 20)).toMatchObject({
    matches: 2,
    builds: ['cd685f54', null],
    forfeits: [0, 0],
  });
});

test('the result is the same for any number of jobs, even when the SPRT stops it', () => {
  const [alone, shared] = [1, 3].map((jobs) =>
    duel('medium', 'easy', 'classic-draw', 500, '--sprt', '--jobs', jobs),
  );
  expect(outcome(shared)).toEqual(outcome(alone));
  expect(alone.sprt.verdict).toBe('stronger');
  expect(alone.matches).toBeLessThan(1000);
});

test('shards merge into the whole run, and a missing or repeated one is noticed', () => {
  const files = [1, 2, 3].map((part) => {
    const file = join(folder, `shard-${part}.json`);
    writeFileSync(
      file,
      JSON.stringify(duel('medium', 'easy', 'club-draw-3', 20, '--shard', `${part}/3`)),
    );
    return file;
  });
  expect(arena('merge', ...files, '--json').json()).toMatchObject({
    ...outcome(duel('medium', 'easy', 'club-draw-3', 20)),
    complete: true,
  });
  expect(arena('merge', files[0], '--json').json().complete).toBe(false);
  expect(arena('merge', files[0], files[0])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('repeats shard 1/3'),
  });
});

test('a resumed duel ends as the whole run does, and another duel is refused', () => {
  const resume = ['--resume', join(folder, 'saved.json')];
  duel('medium', 'easy', 'classic-draw', 4, ...resume);
  expect(outcome(duel('medium', 'easy', 'classic-draw', 10, ...resume))).toEqual(
    outcome(duel('medium', 'easy', 'classic-draw', 10)),
  );
  expect(
    arena('duel', 'medium', 'easy', '--table', 'partners', '--pairs', 10, ...resume),
  ).toMatchObject({ status: 2, stderr: expect.stringContaining('holds another duel') });
});

test('house rules reach the records, and refused ones are named', () => {
  const records = join(folder, 'house');
  duel('medium', 'easy', 'dominican', 1, '--rule', 'lock=side', '--records', records);
  const record = parseRecord(readFileSync(join(records, readdirSync(records)[0]), 'utf8'));
  expect(record).toMatchObject({ version: 2, house: { lock: 'side' } });
  expect(
    arena('duel', 'medium', 'easy', '--table', 'cuban', '--pairs', 1, '--rule', 'draw=true'),
  ).toMatchObject({ status: 2, stderr: expect.stringMatching(/double-nine.*draw/) });
});

test.each([
  ['random', 'classic-draw', 1 / 2],
  ['easy', 'club-block-4', 1 / 4],
  ['medium', 'partners', 1 / 2],
])('%s against itself at %s wins exactly its even share', (player, table, even) => {
  expect(duel(player, player, table, 10)).toMatchObject({ winRate: even, marginPerHand: 0 });
});

test('a duel is stopped in the middle of a match that would take minutes', () => {
  const flags = ['--target', 1000, '--time-limit', 3];
  expect(duel('hard', 'hard', 'cuban', 1, ...flags)).toMatchObject({
    complete: false,
    matches: 0,
  });
});

test('a duel that is stopped without --resume says how to go on, and has lost nothing', () => {
  const command = 'duel easy random --table classic-block --pairs 99999 --jobs 1 --json'.split(' ');
  const stopped = arena(...command, '--time-limit', 5);
  const [, file] = /--resume (.*)/.exec(stopped.stderr);
  const resumed = arena(...command, '--time-limit', 0.001, '--resume', file);
  rmSync(file);
  expect(stopped.json().matches).toBeGreaterThan(0);
  expect(resumed.json().totals).toEqual(stopped.json().totals);
});
