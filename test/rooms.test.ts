// Play with friends, as people do it. The rarer paths are in soak/friends.test.ts.

import { verifyRecord } from '@boneyard/ai-wasm';
import { expect, test } from 'vitest';
import { isDealt } from '../packages/server/test/support/client.js';
import {
  button,
  downloadRecord,
  playUntil,
  reload,
  stateOf,
  takeTurn,
  tilesIn,
} from './support/player.js';
import { box, joinAs, onTurn, press, roomIn, scripted, sees } from './support/rooms.js';
import { startRooms, twoAtTable, until, untilDealt } from './support/rooms.js';

const rooms = await startRooms();
const { phone, url } = rooms;

test('two phones play a whole match, keep its result, and play a rematch', async () => {
  const { ana, beto } = await twoAtTable(rooms, '?table=classic-block&target=1');
  const pages = [ana.page, beto.page];
  const hands = await Promise.all(pages.map((page) => tilesIn(page, 'hand')));
  expect(new Set(hands.flat()).size).toBe(14);
  expect(await button(ana.page, 'Hint').count()).toBe(0);

  await Promise.all(pages.map((page) => playUntil(page, [])));
  await sees(ana.page, 'Your browser checked every deal and play.');
  const { data: record } = await downloadRecord(beto.page);
  expect(record.players.map(({ name }) => name)).toEqual(['Ana', 'Beto']);
  expect(record.cut).toMatch(/^[0-9a-f]{16}-[0-9a-f]{16}$/);
  expect((await verifyRecord(record)).ok).toBe(true);
  const tallies = await Promise.all(
    pages.map((page) => page.locator('.tally b').allTextContents()),
  );
  expect(tallies[0].toSorted()).toEqual(['0', '1']);
  expect(tallies[1]).toEqual(tallies[0].toReversed());

  await press(ana.page, 'Rematch');
  await sees(ana.page, 'Waiting for Beto…');
  await press(beto.page, 'Rematch');
  await Promise.all(pages.map(untilDealt));
  expect(await tilesIn(ana.page, 'hand')).not.toEqual(hands[0]);

  await press(ana.page, 'Options', 'Give up', 'Yes, give up');
  await until(ana.page, 'matchOver');
  await reload(ana.page);
  await press(ana.page, 'Menu', 'Statistics');
  await expect.poll(() => ana.page.locator('.past-matches > button').count()).toBe(2);
  expect([...ana.errors, ...beto.errors]).toEqual([]);
});

test('a match goes on after a reload, a tunnel, and a seat handed over and taken back', async () => {
  const { ana, beto, link } = await twoAtTable(rooms);
  const tiles = await tilesIn(beto.page, 'hand');
  await reload(beto.page);
  await untilDealt(beto.page);
  expect(await tilesIn(beto.page, 'hand')).toEqual(tiles);

  const [mover, other] =
    (await onTurn(ana.page, beto.page)) === ana.page ? [ana, beto] : [beto, ana];
  await mover.context.setOffline(true);
  await sees(mover.page, 'Reconnecting…');
  await takeTurn(mover.page);
  expect(await tilesIn(other.page, 'line')).toEqual([]);
  await mover.context.setOffline(false);
  await expect.poll(() => tilesIn(other.page, 'line')).toHaveLength(1);
  await sees(mover.page, 'Everyone is here');

  await beto.page.goto('about:blank');
  await sees(ana.page, 'Beto is away');
  expect(await button(ana.page, 'Let the computer play').count()).toBe(0);
  await rooms.restart({ minutes: 2 });
  await press(ana.page, 'Let the computer play');
  await sees(ana.page, 'The computer plays for Beto');
  await playUntil(ana.page, ['handOver']);
  const { data: record } = await downloadRecord(ana.page);
  expect(record.players[1].changes).toMatchObject([{ bot: 'medium' }]);

  await beto.page.goto(link);
  await sees(ana.page, 'Everyone is here');
  await press(beto.page, 'Next hand');
  await reload(beto.page);
  await sees(beto.page, 'Waiting for Ana…');
  expect(await stateOf(beto.page)).not.toBe('handOver');
  await press(ana.page, 'Next hand');
  await untilDealt(beto.page);
  if ((await onTurn(ana.page, beto.page)) === ana.page) await takeTurn(ana.page);
  await until(beto.page, 'yourTurn');
});

test('a link leads to tiles in one tap, a name stays text, and the menu says whose turn it is', async () => {
  const ana = await scripted(url).create({ table: 'classic-block' }, 'Ana <3 &amp;');
  const { page, errors } = await phone(`${url}#room=${ana.room}.`);
  await sees(page, 'Dominoes with Ana <3 &amp;');
  for (const [name, fault] of [
    ['<b>Beto</b>', 'plain text'],
    ['🁡'.repeat(25), 'at most 24'],
  ]) {
    await box(page, 'Your name').fill(name);
    await sees(page, fault);
    expect(await button(page, 'Join').isDisabled()).toBe(true);
  }
  await joinAs(page);
  await ana.until(({ people }) => people.length === 2);
  await ana.send({ type: 'start' });
  await ana.playUntil((view) => isDealt(view) && view.match.hand.turn === 1);
  await until(page, 'yourTurn');
  await page.goBack();
  await page.getByRole('button', { name: /Ana <3.*Your turn/ }).click();
  await until(page, 'yourTurn');
  expect(roomIn(page.url())).toBe(ana.room);
  expect(errors).toEqual([]);
});
