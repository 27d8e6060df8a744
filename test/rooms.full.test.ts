// A server that lies, and a site that has none.

import { BUILDS } from '@boneyard/ai-wasm';
import { expect, onTestFinished, test } from 'vitest';
import {
  button,
  downloadRecord,
  playUntil,
  reload,
  stateOf,
  takeTurn,
  tilesIn,
} from './support/player.js';
import { box, createRoom, press, sees, startRooms } from './support/rooms.js';
import { host, WEB } from './support/site.js';

const { phone, url } = await startRooms();

/** A phone alone in a room against the computer, whose server's messages pass through `lie`. */
async function playAgainstLiar(lie, query = '?table=classic-block&target=1&level=easy') {
  const { page } = await phone(url + query, {
    prepare: (context) =>
      context.routeWebSocket(/socket\.io/, (socket) => {
        socket.connectToServer().onMessage((message) => socket.send(lie(String(message))));
      }),
  });
  await createRoom(page);
  await press(page, 'Start');
  return page;
}

test('a server that adds to the cut is denounced, and a reload does not quiet that', async () => {
  const page = await playAgainstLiar((text) => text.replaceAll(/"cut":"(\w+)"/g, '"cut":"$1-0"'));
  await sees(page, 'The cut is not the one that the players’ browsers made.');
  await reload(page);
  await press(page, 'Close', 'Do not trust this server');
  await button(page, 'Download record').waitFor();
});

test('a computer whose plays are not its own fails the audit, loudly', async () => {
  const asHard = (text) => text.replaceAll('"easy"', '"hard"').replaceAll(BUILDS.easy, BUILDS.hard);
  // Three computers make so many choices that Easy is all but sure to differ from Hard once.
  const page = await playAgainstLiar(asHard, '?table=cuban&target=1&level=easy');
  await playUntil(page, []);
  await sees(page, 'A computer made a play that does not follow from what it could see.');
});

test('a static host sends nothing, says that it has no rooms, and lets two share the device', async () => {
  const asked = [];
  const site = await host(WEB, (request, _, next) => {
    asked.push(request.url);
    next();
  });
  onTestFinished(site.stop);
  const { page } = await phone(`${site.url}?table=partners&target=1&level=easy`);
  await press(page, 'Play with friends');
  await button(page, 'Create room').waitFor();
  expect(asked.filter((path) => /socket\.io|health/.test(path))).toEqual([]);
  await press(page, 'Create room');
  await sees(page, 'This site has no server for rooms.');

  await press(page, 'Share this device');
  await box(page, 'Name of player 1').fill(' Ana ');
  await page.getByLabel('Who has seat 2').selectOption('casual');
  expect(await button(page, 'Start').isDisabled()).toBe(true);
  await page.getByLabel('Who has seat 3').selectOption('');
  await box(page, 'Name of player 3').fill('Caro');
  await press(page, 'Start');
  for (;;) {
    await page.waitForSelector('[data-state=curtain], [data-state=yourTurn], [data-state$=Over]');
    const state = await stateOf(page);
    if (state === 'matchOver') break;
    if (state === 'handOver') await press(page, 'Next hand');
    if (state === 'yourTurn') await takeTurn(page);
    if (state !== 'curtain') continue;
    expect(await tilesIn(page, 'hand')).toEqual([]);
    await press(page, 'Show my tiles');
  }
  const { data: record } = await downloadRecord(page);
  expect(record.players.map(({ name, bot }) => bot ?? name)).toEqual([
    'Ana',
    'casual',
    'Caro',
    'easy',
  ]);

  await press(page, 'Menu', 'Play with friends', 'Share this device');
  await expect.poll(() => box(page, 'Name of player 3').inputValue()).toBe('Caro');
});
