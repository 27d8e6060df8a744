import { houseSchema, LINE_TABLE_IDS } from '@boneyard/engine';
import * as v from 'valibot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Browser } from './browser.js';
import { finish, importInto, SOLO, start, step, steps } from './player.js';

async function twoTabs() {
  const browser = new Browser();
  return { browser, a: await browser.openTab(), b: await browser.openTab() };
}

function setClock(...localTime) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(...localTime) });
  onTestFinished(() => vi.useRealTimers());
}

test('Resume in a tab left at the menu shows the position that the other has reached', async () => {
  const { browser, a, b } = await twoTabs();
  const inA = await start(a);
  await browser.idle();
  const [{ id }] = b.getWaitingMatches();
  await steps(inA, 5);
  await inA.send({ type: 'hint' });
  const inB = await b.resumeMatch(id);
  expect(inB.projection()).toEqual(inA.projection());
  await step(inB);
  await browser.idle();
  expect(inA.projection()).toMatchObject({ at: 6, assisted: true });
});

test('of two answers to one position, the second is refused and its tab catches up', async () => {
  const { a, b } = await twoTabs();
  const inA = await start(a);
  while (inA.projection().hand.legal.length < 2) await step(inA);
  const inB = await b.resumeMatch(inA.projection().id);
  const refusals = await Promise.all([step(inA), step(inB, (legal) => legal[1])]);
  expect(refusals.map((refusal) => refusal?.code)).toEqual([undefined, 'stale']);
  expect(inB.projection()).toEqual(inA.projection());
});

test('a finished match does not reopen, and is counted once', async () => {
  const { browser, a, b } = await twoTabs();
  const inA = await start(a, { target: 10 });
  const { id } = inA.projection();
  await finish(inA);
  await b.giveUpMatch(id);
  await browser.idle();
  expect((await b.resumeMatch(id)).projection().result).toEqual(inA.projection().result);
  expect(b.getWaitingMatches()).toEqual([]);
  expect(await b.getResults(9)).toMatchObject([{ id, outcome: expect.stringMatching(/won|lost/) }]);
});

test('Dark chosen in one tab stays when the other plays a table from its address', async () => {
  const { browser, a, b } = await twoTabs();
  a.suggestSettings({ table: 'partners' });
  await b.changeSettings({ theme: 'dark' });
  await start(a, { table: 'partners' });
  await browser.idle();
  expect(a.getSettings().theme).toBe('dark');
  expect((await browser.openTab()).getSettings()).toMatchObject({
    theme: 'dark',
    table: 'partners',
  });
});

test('Play says that a match is waiting, and keeps the cut for the next', async () => {
  const { browser, a, b } = await twoTabs();
  const inA = await start(a);
  await b.setCut('my  cut');
  expect(await b.startMatch(SOLO)).toMatchObject({ waiting: { id: inA.projection().id } });
  await inA.send({ type: 'giveUp' });
  await browser.idle();
  const { seal } = await b.nextMatch();
  expect((await start(b)).projection()).toMatchObject({ seal, cut: 'my  cut' });
});

test('the seal and the cut survive a reload, and are used once', async () => {
  const browser = new Browser();
  const before = await browser.openTab();
  await before.setCut(' cafe\u0301 ');
  const { seal } = await before.nextMatch();
  before.close();
  const after = await browser.openTab();
  expect(await after.nextMatch()).toMatchObject({ seal, cut: 'caf\u00e9' });
  expect((await start(after)).projection()).toMatchObject({ seal, cut: 'caf\u00e9' });
  await browser.idle();
  expect((await after.nextMatch()).cut).toBe('');
  expect((await after.nextMatch()).seal).not.toBe(seal);
});

test("two days' daily deals in two tabs are both kept", async () => {
  const { browser, a, b } = await twoTabs();
  const first = await start(a, a.dailyRequest('2026-03-01'));
  await steps(await start(b, b.dailyRequest('2026-03-02')), 3);
  await steps(first, 2);
  const kept = (await browser.values('matches')).map(({ saved }) => [
    saved.terms.mode.date,
    saved.at,
  ]);
  expect(Object.fromEntries(kept)).toEqual({ '2026-03-01': 2, '2026-03-02': 3 });
});

test('a daily deal begun at 23:59 is resumed at 00:01, and counts', async () => {
  setClock(2027, 0, 31, 23, 59);
  const browser = new Browser();
  const before = await browser.openTab();
  await steps(await start(before, before.dailyRequest(before.today())), 2);
  before.close();
  setClock(2027, 1, 1, 0, 1);
  const after = await browser.openTab();
  const resumed = await start(after, after.dailyRequest('2027-01-31'));
  expect(resumed.projection()).toMatchObject({ id: after.getWaitingMatches()[0].id, at: 2 });
  await finish(resumed);
  expect((await after.getTally()).counted).toBe(1);
});

test('the first try at a date counts if that date is today anywhere, and no other does', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2027, 0, 31, 10) });
  onTestFinished(() => vi.useRealTimers());
  const tab = await new Browser().openTab();
  for (const date of ['2027-02-01', '2027-02-01', '2027-02-02']) {
    vi.setSystemTime(Date.now() + 1000);
    await (await start(tab, tab.dailyRequest(date))).send({ type: 'giveUp' });
  }
  const marks = (await tab.getResults(9)).map(({ replay = false, early = false }) => [
    replay,
    early,
  ]);
  expect(marks.reverse()).toEqual([
    [false, false],
    [true, false],
    [false, true],
  ]);
  expect(await tab.getTally()).toMatchObject({ results: 3, counted: 1 });
});

test('an imported first try at a daily deal counts, and the later one becomes a replay', async () => {
  const tried = async (hour) => {
    setClock(2027, 0, 31, hour);
    const tab = await new Browser({ seed: hour }).openTab();
    await (await start(tab, tab.dailyRequest('2027-01-31'))).send({ type: 'giveUp' });
    return tab;
  };
  const backup = await (await tried(9)).formatBackup();
  const tab = await tried(18);
  await importInto(tab, backup);
  const tries = (await tab.getResults(9)).map(({ time, replay = false }) => [
    new Date(time).getHours(),
    replay,
  ]);
  expect(tries).toEqual([
    [18, true],
    [9, false],
  ]);
  expect(await tab.getTally()).toMatchObject({ results: 2, counted: 1 });
});

test('an import names the field of a result that it cannot read', async () => {
  const tab = await new Browser().openTab();
  await (await start(tab, tab.dailyRequest('2027-01-31'))).send({ type: 'giveUp' });
  const data = JSON.parse(await tab.formatBackup());
  data.results[0].endedAt = '31/01/2027';
  expect(await tab.importBackup(new Blob([JSON.stringify(data)]))).toMatchObject({
    damaged: [{ error: { reason: { code: 'field', path: 'endedAt' } } }],
  });
});

test.each(['matches', 'settings', 'facts'])(
  'an entry of a later version in %s is left alone beside an open tab',
  async (store) => {
    const { browser, a } = await twoTabs();
    const inA = await start(a);
    const key = { matches: inA.projection().id, settings: 'theme', facts: 'cut' }[store];
    const later = { version: 2, value: { shape: 'unknown' } };
    await browser.disk.write(store, key, later);
    await step(inA);
    await a.changeSettings({ theme: 'dark' });
    await a.setCut('cut');
    await inA.send({ type: 'giveUp' });
    await start(a);
    await a.eraseData();
    expect((await browser.disk.read(store))[key]).toEqual(later);
    expect(a.troubles.get()).toContain('newer');
  },
);

test.each([
  ['version', { version: 2, value: {} }],
  ['table', { version: 1, value: { table: 'moon', house: {} } }],
  ['house rule', { version: 1, value: { table: 'cuban', house: { gravity: 2 } } }],
])('a room entry with a later %s is neither removed nor replaced', async (_, later) => {
  const { browser, a } = await twoTabs();
  const rooms = a.collection(
    'rooms',
    v.object({ table: v.picklist(LINE_TABLE_IDS), house: houseSchema }),
  );
  await browser.disk.write('rooms', 'room', later);
  await rooms.update('room', (stored) => stored);
  await rooms.remove('room');
  await rooms.put('room', { table: 'cuban', house: {} });
  expect(await browser.disk.read('rooms')).toEqual({ room: later });
  expect([a.troubles.get(), a.damage.get()]).toEqual([['newer'], []]);
});

test('a rematch is to the target that is set for the next match at its table', async () => {
  const tab = await new Browser().openTab();
  const ended = (await start(tab, { target: 10 })).projection();
  await tab.changeSettings({ target: 30 });
  expect(tab.rematchOf(ended).target).toBe(30);
  await tab.changeSettings({ table: 'six-love', target: 3 });
  expect(tab.rematchOf(ended).target).toBe(10);
});

test('rules that can hardly end are refused, and the seal is not used up', async () => {
  const tab = await new Browser().openTab();
  const next = await tab.nextMatch();
  const request = { ...SOLO, table: 'club-block-2', house: { entry: 50 } };
  expect(await tab.startMatch(request)).toEqual({ refusal: { code: 'hardlyEnds' } });
  expect(await tab.nextMatch()).toEqual(next);
});

test('a later release can add a store beside an open tab, which plays on', async () => {
  const { browser, a } = await twoTabs();
  const inA = await start(a);
  await browser.idle();
  await browser.disk.use(
    (database) => database.put('later', 'kept', 'key'),
    99,
    (database) => database.createObjectStore('later'),
  );
  await steps(inA, 2);
  expect(await browser.values('matches')).toMatchObject([{ saved: { at: 2 } }]);
  expect(await browser.disk.read('later')).toEqual({ key: 'kept' });
});

test('a match that cannot be played again is set aside, and exported without its secret', async () => {
  const { browser, a } = await twoTabs();
  const { id } = (await start(a)).projection();
  const entry = (await browser.disk.read('matches'))[id];
  entry.value.saved.hands = [['pass', 'pass']];
  await browser.disk.write('matches', id, entry);
  await expect(a.resumeMatch(id)).rejects.toThrow('no longer stored');
  const exported = await a.formatBackup();
  expect(JSON.parse(exported).setAside[0].text).toContain('["pass","pass"]');
  expect(exported).not.toContain(entry.value.saved.terms.secret);
  expect(await start(a)).toBeDefined();
});

test('house rules that are refused together cost no other setting', async () => {
  const { browser, a } = await twoTabs();
  await a.changeSettings({ theme: 'dark', table: 'cuban' });
  await browser.disk.write('settings', 'house', { version: 1, value: { draw: true } });
  const { theme, table, house } = (await browser.openTab()).getSettings();
  expect([theme, table, house]).toEqual(['dark', 'cuban', {}]);
});

test('a rematch on a shared device keeps each person and each level in its seat', async () => {
  const tab = await new Browser().openTab();
  const seating = { people: ['Ana', 'Bo'], levels: [undefined, undefined, 'casual', 'skilled'] };
  const first = await start(tab, { mode: { kind: 'device' }, table: 'partners', ...seating });
  await first.send({ type: 'giveUp' });
  const { seats } = (await start(tab, tab.rematchOf(first.projection()))).projection();
  expect(seats.map(({ name, computer }) => computer?.bot ?? name)).toEqual([
    'Ana',
    'Bo',
    'casual',
    'skilled',
  ]);
});

test('a rematch after Medium stood in is against the level that was chosen', async () => {
  const tab = await new Browser().openTab();
  const connection = await start(tab, { level: 'hard' });
  while (connection.projection().hand.turn === 0) await step(connection);
  await connection.moveComputer({ useMedium: true });
  await connection.send({ type: 'giveUp' });
  expect(await tab.getResults(1)).toMatchObject([{ level: 'medium' }]);
  expect(tab.rematchOf(connection.projection()).level).toBe('hard');
});

test('each match that has ended in another tab is told of', async () => {
  const { a, b } = await twoTabs();
  for (let count = 0; count < 2; count++) {
    const inA = await start(a);
    await b.giveUpMatch(inA.projection().id);
    await b.eraseData();
    await inA.send({ type: 'giveUp' });
  }
  expect(a.troubles.get()).toEqual(['endedElsewhere', 'endedElsewhere']);
});

test("a later release's table is announced as newer, and not as damage", async () => {
  const { browser, a } = await twoTabs();
  await (await start(a)).send({ type: 'giveUp' });
  const [result] = await a.getResults(1);
  await browser.disk.write('results', 'later', { version: 1, value: { ...result, table: 'moon' } });
  expect(await a.getResults(9)).toEqual([result]);
  expect([a.troubles.get(), a.damage.get()]).toEqual([['newer'], []]);
});

test('of two copies of a pad, an import keeps the longer', async () => {
  const tab = await new Browser().openTab();
  for (const rows of [[1], [1, 2], []]) {
    const backup = { format: 'boneyard-data', version: 3, results: [], pads: { pad: { rows } } };
    await tab.importBackup(new Blob([JSON.stringify(backup)]));
  }
  expect(JSON.parse(await tab.formatBackup()).pads).toEqual({ pad: { rows: [1, 2] } });
});
