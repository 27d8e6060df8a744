// A club's server: codes, open tables, and waiting at the computer's table.

import { expect, test } from 'vitest';
import { button } from './support/player.js';
import {
  box,
  createRoom,
  joinAs,
  press,
  sees,
  startRooms,
  until,
  untilDealt,
} from './support/rooms.js';

const CLUB = 'Club <b>Doble</b> & Seis';
const { phone, url } = await startRooms('--name', CLUB, '--table', 'partners');

test("the menu has the club's name and table, and play against the computer opens no connection", async () => {
  const sockets = [];
  const { page } = await phone(url, {
    beforeLoad: (opened) => opened.on('websocket', (each) => sockets.push(each)),
  });
  await sees(page, CLUB);
  await press(page, 'Play');
  await untilDealt(page);
  await sees(page, 'Partner');
  expect(sockets).toEqual([]);
});

test('a code leads to the invitation, and a wrong one gets a plain message', async () => {
  const [ana, beto] = [await phone(), await phone()];
  await createRoom(ana.page, 'Ana');
  const code = await ana.page.locator('[data-code]').getAttribute('data-code');
  await press(beto.page, 'Play with friends');
  await sees(beto.page, 'Nobody is waiting just now.');
  await box(beto.page, 'Room code').fill('AAA AAA');
  await press(beto.page, 'Go');
  await sees(beto.page, 'No room has that code.');
  await box(beto.page, 'Room code').fill([...code.toLowerCase()].join(' '));
  await press(beto.page, 'Go');
  await sees(beto.page, 'Dominoes with Ana');
  await joinAs(beto.page, 'Beto');
  await sees(ana.page, 'Beto');
  expect([...ana.errors, ...beto.errors]).toEqual([]);
});

test('whoever waits plays the computer and is called back, and someone removed is not offered the table', async () => {
  const [ana, beto] = [await phone(`${url}?table=classic-block`), await phone()];
  await press(ana.page, 'Play with friends', 'Find a game');
  expect(await ana.page.getByRole('switch', { name: 'Anyone may join' }).isChecked()).toBe(true);
  await press(ana.page, 'Play the computer meanwhile');
  await untilDealt(ana.page);

  await press(beto.page, 'Play with friends');
  await box(beto.page, 'Your name').fill('Beto');
  await button(beto.page.locator('[data-open-table]'), 'Join').click();
  await until(ana.page, 'lobby');
  await sees(ana.page, 'Beto');

  await press(ana.page, 'People', 'Remove');
  await press(beto.page, 'Back to the menu', 'Play with friends');
  await sees(beto.page, 'Nobody is waiting just now.');
  expect([...ana.errors, ...beto.errors]).toEqual([]);
});
