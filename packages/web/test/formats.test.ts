// Each fixture was written by the release that brought in its format, and is never edited.

import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { verifyRecord } from '@boneyard/ai-wasm';
import { parseRecord } from '@boneyard/engine';
import { formatBackup, readBackup } from '../src/storage/backup.ts';
import { dailySlot, lastPlayedSlot, matchSlot } from '../src/storage/saved-match.ts';
import { settingsSlot } from '../src/storage/settings.ts';
import { Slot } from '../src/storage/slot.ts';
import {
  addResults,
  RECORDS_KEPT,
  results,
  statisticsSlot,
  streaksOf,
} from '../src/storage/statistics.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');

let items;
beforeEach(() => {
  items = {};
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => (items[key] = text),
    removeItem: (key) => delete items[key],
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(items, methods));
});

test.each([
  ['match-1', matchSlot],
  ['daily-1', dailySlot],
  ['last-played-1', lastPlayedSlot],
  ['settings-1', settingsSlot],
  ['statistics-1', statisticsSlot],
])('%s opens, and nothing in it is lost when it is saved again', (name, slot) => {
  items[slot.key] = fixture(name);
  slot.write(slot.read());
  expect(JSON.parse(items[slot.key])).toEqual(JSON.parse(fixture(name)));
});

test('a record of version 1 opens, and holds', async () => {
  expect(await verifyRecord(parseRecord(fixture('record-1')))).toMatchObject({ ok: true });
});

test('an export of version 1 opens whole, with or without a byte-order mark', async () => {
  const { settings, results: saved } = JSON.parse(fixture('export-1'));
  for (const mark of ['', '\ufeff']) {
    expect(await readBackup(new Blob([mark, fixture('export-1')]))).toMatchObject({
      settings,
      results: saved,
    });
  }
});

test('an export holds what was set aside, but no secret of a chain', () => {
  const { secret } = JSON.parse(fixture('match-1'));
  items[matchSlot.key] = fixture('match-1').replace('"version":1', '"version":9');
  expect(matchSlot.read()).toBeUndefined();
  const { setAside } = JSON.parse(formatBackup({}, []));
  expect(setAside[0].text).toContain('"version":9');
  expect(setAside[0].text).not.toContain(secret);
});

test('damaged data that cannot be set aside is not written over', () => {
  const slot = new Slot('any', { version: 1, parse: (data) => data, format: (value) => value });
  items[slot.key] = 'damaged';
  Object.getPrototypeOf(items).setItem = (key, text) => {
    if (!(key in items)) throw new Error('full');
    items[key] = text;
  };
  slot.write({ fresh: true });
  expect(items[slot.key]).toBe('damaged');
  expect(slot.read()).toEqual({ fresh: true });
});

test('every result is kept, and the newest keep their records', () => {
  const [result] = JSON.parse(fixture('statistics-1')).results;
  addResults(
    Array.from({ length: RECORDS_KEPT + 2 }, (_, day) => ({
      ...result,
      id: `${day}`,
      endedAt: new Date(day * 864e5).toISOString(),
    })),
  );
  expect(results.get()).toHaveLength(RECORDS_KEPT + 2);
  expect(
    results
      .get()
      .filter((each) => !each.record)
      .map((each) => each.id),
  ).toEqual(['0', '1']);
});

test('assisted matches and daily deals neither lengthen a streak nor end it', () => {
  const [win, loss] = [{ won: true }, { won: false }];
  expect(
    streaksOf([win, win, loss, win, { ...win, assisted: true }, { ...loss, daily: '2027-01-31' }]),
  ).toEqual({ current: 1, best: 2 });
});
