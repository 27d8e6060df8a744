// The rarer paths through a room, in the browser.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isDealt } from '../../packages/server/test/support/client.js';
import { button, downloadRecord, playUntil, reload, takeTurn, tilesIn } from '../support/player.js';
import {
  box,
  createRoom,
  joinAs,
  onTurn,
  press,
  roomIn,
  scripted,
  sees,
} from '../support/rooms.js';
import { startRooms, twoAtTable, until, untilDealt } from '../support/rooms.js';
import { host, serve } from '../support/site.js';

const rooms = await startRooms();
const { phone, url } = rooms;
const chair = (page, seat) => page.locator(`[data-chair="${seat}"]`);

test('four phones are seated by the host, and partners talk only between hands', async () => {
  const { page: ana } = await phone(`${url}?table=partners&target=1`);
  const link = await createRoom(ana, 'Ana');
  const pages = [ana];
  for (const name of ['Beto', 'Caro', 'Dani']) {
    pages.push((await phone(link)).page);
    await joinAs(pages.at(-1), name);
  }
  await chair(ana, 2).click();
  await press(ana, 'Swap with Beto');
  await box(pages[3], 'Your name').fill('Daniela');
  await sees(ana, 'Daniela');
  await press(ana, 'Start');
  await Promise.all(pages.map(untilDealt));
  await ana.getByRole('group', { name: 'Beto, your partner' }).waitFor();
  await press(ana, 'Talk');
  expect(await button(ana, 'Hello!').isDisabled()).toBe(true);
  await press(ana, 'Close');
  await Promise.all(pages.map((page) => playUntil(page, [])));
  await press(ana, 'Talk', 'Good game!');
  await sees(pages[1], 'Good game!');
  const { data: record } = await downloadRecord(pages[2]);
  expect(record.players.map(({ name }) => name)).toEqual(['Ana', 'Caro', 'Beto', 'Daniela']);
  await press(ana, 'Change the table or the seats');
  await Promise.all(pages.map((page) => until(page, 'lobby')));
});

test('a phrase is read in the reader’s language, unless they have muted talk', async () => {
  const ana = await scripted(url).create();
  const { page } = await phone(`${url}?lang=es#room=${ana.room}`);
  await press(page, 'Unirme');
  await box(page, 'Enlace de la sala').waitFor();
  await ana.send({ type: 'say', phrase: 'goodLuck' });
  await sees(page, '¡Suerte!');
  await press(page, 'Hablar');
  await page.getByRole('switch').click();
  await expect.poll(() => page.locator('.chair q').count(), { timeout: 2000 }).toBe(0);
});

test('a seat moves to another device with its notes, and its link works once', async () => {
  const { ana, beto } = await twoAtTable(rooms);
  const tiles = await tilesIn(beto.page, 'hand');
  await press(beto.page, 'Everyone is here', 'Move to another device');
  const ticket = await box(beto.page, 'Link to your seat').inputValue();
  const { page: tablet } = await phone(ticket);
  await press(tablet, 'Move my seat here');
  await untilDealt(tablet);
  expect(await tilesIn(tablet, 'hand')).toEqual(tiles);
  expect(tablet.url()).toContain('#room=');
  await sees(beto.page, 'This seat has moved to another device.');
  await Promise.all([ana.page, tablet].map((page) => playUntil(page, ['handOver'])));
  await press(tablet, 'Fair shuffle');
  await sees(tablet, 'Your browser made a part of the cut');
  await sees(tablet, 'It has played 1 hand again');

  const { page: stranger } = await phone(ticket);
  await press(stranger, 'Move my seat here');
  await sees(stranger, 'This link has been used');
  await stranger.goto(ticket.slice(0, -40));
  await sees(stranger, 'This link is not whole.');
});

test('someone who lost their secret watches, is lent the seat from the next deal, and gives it back', async () => {
  const { ana, beto, link } = await twoAtTable(rooms);
  await beto.page.close();
  await sees(ana.page, 'Beto is away');
  const { page } = await phone(link);
  await sees(page, 'A match is under way');
  await joinAs(page, 'Beto 2');
  await sees(page, 'Beto is away');
  expect(await tilesIn(page, 'hand')).toEqual([]);
  await rooms.restart({ minutes: 2, signal: 'SIGKILL' });
  const before = await button(ana.page, 'Let the computer play').boundingBox();
  await press(page, 'Ask for the seat');
  const after = await button(ana.page, 'Let them in').boundingBox();
  expect(after.x + after.width).toBeLessThan(before.x);
  await press(ana.page, 'Let them in');
  await sees(page, 'You play from the next deal');
  await playUntil(ana.page, ['handOver']);
  expect(await tilesIn(page, 'hand')).toEqual([]);
  await press(ana.page, 'Next hand');
  await untilDealt(page);
  const returned = await beto.context.newPage();
  await returned.goto(link);
  await press(returned, 'Take my seat back');
  await sees(page, 'Beto takes the seat back at the next deal');
  expect(await tilesIn(returned, 'hand')).toEqual([]);
  await Promise.all([ana.page, page].map((each) => playUntil(each, ['handOver'])));
  await Promise.all([ana.page, page].map((each) => press(each, 'Next hand')));
  await untilDealt(returned);
  await sees(page, 'You are watching');
});

test.each([
  ['a play', takeTurn],
  [
    'the page coming back into view',
    (page) =>
      page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))),
  ],
  ['the return of the network', (page) => page.evaluate(() => dispatchEvent(new Event('online')))],
])('a socket that has died in silence is replaced after %s', async (_, prompt) => {
  const links = [];
  const { page } = await phone(`${url}?table=classic-block&target=1000`, {
    prepare: (context) =>
      context.routeWebSocket(/socket\.io/, (socket) => {
        const [server, link] = [socket.connectToServer(), {}];
        links.push(link);
        // The heartbeat goes on, so only the page's own check can tell.
        socket.onMessage((text) => (link.isDead && text !== '3') || server.send(text));
      }),
  });
  await createRoom(page);
  await press(page, 'Start');
  await until(page, 'yourTurn');
  const { length } = links;
  for (const link of links) link.isDead = true;
  await prompt(page);
  await expect.poll(() => links.length).toBe(length + 1);
  if (prompt !== takeTurn) await takeTurn(page);
  await expect.poll(() => page.getByRole('log').textContent()).toMatch(/You (opened|laid|passed)/);
});

test('a match that ends while its person is away reaches their statistics, after another has begun', async () => {
  const ana = await scripted(url).create();
  const { page } = await phone(`${url}#room=${ana.room}`);
  await joinAs(page);
  const { people } = await ana.until((view) => view.people.length === 2);
  await ana.send({ type: 'start' });
  await Promise.all([ana.playUntil(isDealt), untilDealt(page)]);
  await page.goto('about:blank');
  for (const type of ['giveUp', 'toLobby', 'remove', 'start'])
    await ana.send({ type, person: people[1].id });
  await ana.playUntil(isDealt);
  await page.goto(url);
  await press(page, 'Statistics');
  await expect.poll(() => page.locator('.past-matches > button').count()).toBe(1);
});

test('giving up warns of a partner who is a person', async () => {
  const ana = await scripted(url).create({ table: 'partners' });
  const { page } = await phone(`${url}#room=${ana.room}`);
  await joinAs(page);
  const { people } = await ana.until((view) => view.people.length === 2);
  await ana.send({ type: 'place', person: people[1].id, seat: 2 });
  await ana.send({ type: 'start' });
  await Promise.all([ana.playUntil(isDealt), untilDealt(page)]);
  await press(page, 'Options', 'Give up');
  await sees(page, 'It ends the match for your partner Ana too');
});

test('two tabs share one seat and one part of the cut', async () => {
  const { page, context } = await phone(`${url}?table=classic-block&target=1000`);
  const link = await createRoom(page, 'Ana');
  const tab = await context.newPage();
  await tab.goto(link);
  await press(tab, 'Start');
  await Promise.all([page, tab].map((each) => until(each, 'yourTurn')));
  await takeTurn(page);
  await expect.poll(() => tab.getByRole('log').textContent()).toMatch(/You (opened|laid|passed)/);
  await playUntil(tab, ['handOver']);
  await press(page, 'Fair shuffle');
  await sees(page, 'It has played 1 hand again');
});

test('leaving hands the seat over, and the menu leads back to it', async () => {
  const { ana, beto } = await twoAtTable(rooms);
  await press(beto.page, 'Options', 'Leave the room', 'Yes, leave');
  await sees(ana.page, 'The computer plays for Beto');
  await beto.page.getByRole('button', { name: /^With Ana/ }).click();
  await press(beto.page, 'Take my seat back');
  await sees(ana.page, 'Everyone is here');
});

test('the host sets a table and a clock, and the computer plays a turn that runs out', async () => {
  const { page } = await phone();
  const link = await createRoom(page, 'Ana');
  await page.getByRole('button', { name: /Change$/ }).click();
  await page.getByRole('radio', { name: 'Block' }).click();
  await page.getByRole('radio', { name: '30 seconds' }).click();
  await press(page, 'Done');
  const { page: guest } = await phone(link);
  await sees(guest, /Block · To 100 · 30 s a turn/);
  await joinAs(guest);
  await press(page, 'Start');
  await Promise.all([page, guest].map(untilDealt));
  const slow = await onTurn(page, guest);
  await slow.getByRole('timer').waitFor();
  await slow.getByText('Time is running out.').waitFor({ state: 'attached', timeout: 45_000 });
  await sees(slow, 'Time ran out: the computer played');
  expect(await tilesIn(slow, 'hand')).toHaveLength(6);
});

test('a part that does not come is named, and the host can remove that person', async () => {
  const { page } = await phone();
  const link = await createRoom(page, 'Ana');
  const silent = await scripted(url).join(roomIn(link), 'Beto');
  await sees(page, 'Beto');
  await press(page, 'Start');
  await sees(page, 'Waiting for Beto…');
  // The cut has 20 seconds.
  await page.getByText('no part of the cut came from Beto').waitFor({ timeout: 40_000 });
  await chair(page, 1).click();
  await press(page, 'Remove from the room');
  await expect.poll(() => silent.gone?.code).toBe('removed');
});

test('someone who is removed is told, and may come again as a newcomer', async () => {
  const ana = await scripted(url).create();
  const { page } = await phone(`${url}#room=${ana.room}`);
  await joinAs(page);
  await box(page, 'Room link').waitFor();
  const { people } = await ana.until((view) => view.people.length === 2);
  await ana.send({ type: 'remove', person: people[1].id });
  await sees(page, 'The host has removed you from this room.');
  await press(page, 'Open the room again');
  await button(page, 'Join').waitFor();
});

test('a page that is too old is asked to reload, and keeps its seat', async () => {
  let isOld = false;
  const { page } = await phone(url, {
    prepare: (context) =>
      context.routeWebSocket(/socket\.io/, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage((text) =>
          server.send(isOld ? text.replace(/"version":\d+/, '"version":0') : text),
        );
      }),
  });
  await createRoom(page);
  await press(page, 'Start');
  await untilDealt(page);
  const tiles = await tilesIn(page, 'hand');
  isOld = true;
  await rooms.restart();
  await sees(page, 'This page is older than the server.');
  isOld = false;
  await press(page, 'Reload');
  await untilDealt(page);
  expect(await tilesIn(page, 'hand')).toEqual(tiles);
});

test('a link is copied over plain http, where there is no Clipboard API', async () => {
  const { page } = await phone(url, {
    prepare: (context) => context.addInitScript(() => delete Navigator.prototype.clipboard),
  });
  const link = await createRoom(page);
  await press(page, 'Copy');
  await box(page, 'Your name').press('ControlOrMeta+v');
  expect(await box(page, 'Your name').inputValue()).toBe(link);
});

test('a room’s link leaves a match against the computer waiting', async () => {
  const ana = await scripted(url).create();
  const { page } = await phone();
  await press(page, 'Play');
  await untilDealt(page);
  await page.goto(`${url}#room=${ana.room}`);
  await joinAs(page);
  await ana.until(({ people }) => people.length === 2);
  await ana.send({ type: 'start' });
  await ana.playUntil(isDealt);
  await reload(page);
  await sees(page, 'Everyone is here');
  await page.goBack();
  await button(page, 'Resume').waitFor();
});

test('a static site that is built with a server’s address plays in that server’s rooms', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'boneyard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const site = await host(folder);
  onTestFinished(site.stop);
  const server = await serve(undefined, '--origin', site.url);
  onTestFinished(server.stop);
  execFileSync('npx', ['vite', 'build', '--outDir', folder, '--logLevel', 'error'], {
    cwd: 'packages/web',
    env: { ...process.env, NODE_ENV: 'production', VITE_ROOMS_SERVER: server.url },
  });
  const { page } = await phone(site.url);
  expect(await createRoom(page)).toContain(`${site.url}#room=`);
  await press(page, 'Start');
  await untilDealt(page);
});

test('after thirty days the menu says that a room is gone, and can drop it', async () => {
  const { page } = await phone();
  await createRoom(page);
  await press(page, 'Menu');
  await sees(page, 'Not started');
  await rooms.restart({ minutes: 31 * 24 * 60 });
  await reload(page);
  await sees(page, 'There is no such room.');
  await press(page, 'Remove from the list: Your room');
  await page.getByText('Your rooms').waitFor({ state: 'detached' });
});

test('the lobby keeps the last review, and its table is not the menu’s', async () => {
  const { page } = await phone(`${url}?table=classic-block&target=1`);
  await createRoom(page);
  await page.getByRole('button', { name: /Change$/ }).click();
  await page.getByRole('radio', { name: 'Partners' }).check();
  await press(page, 'Done');
  await chair(page, 3).waitFor();
  await press(page, 'Start');
  await playUntil(page, ['matchOver']);
  await press(page, 'Change the table or the seats');
  await until(page, 'lobby');
  await press(page, 'Review the last match');
  await sees(page, 'Summary');
  await page.goto(url);
  await until(page, 'menu');
  expect(await page.locator('.chosen-table b').textContent()).toMatch(/Block/);
});
