// The screens of play with friends. The other seats are scripted.

import { isDealt, isOver } from '../../packages/server/test/support/client.js';
import { button, playUntil } from '../support/player.js';
import { box, joinAs, press, roomIn, scripted, sees, until, untilDealt } from '../support/rooms.js';
import { fixCut } from './fixed-deals.js';
import { LONG_NAMES } from './history.js';

/** `panel` and `closePanels` are the gallery's own steps. */
export function roomWalks({ panel, closePanels }) {
  let friends;
  const join = (page, name) => scripted(page.url()).join(roomIn(page.url()), name);
  const step = (act) => async (page) => {
    await closePanels(page);
    await act(page);
  };

  const asHost = {
    'friends menu': panel('Play with friends'),
    'friends on one device': async (page) => {
      await press(page, 'Share this device');
      await box(page, 'Name of player 1').fill(LONG_NAMES[0]);
      await box(page, 'Name of player 2').fill(LONG_NAMES[1]);
    },
    'room new': async (page) => {
      await press(page, 'Menu', 'Play with friends');
      await box(page, 'Your name').fill('Ana');
      await press(page, 'Create room');
      await box(page, 'Room link').waitFor();
    },
    'room code': panel('QR code'),
    'room table': panel(/Change$/),
    'room free seat': panel(/Free seat/),
    'room full': step(async (page) => {
      await page.locator('[data-chair="3"]').click();
      await page.getByRole('radio', { name: 'Easy' }).click();
      await sees(page, 'Keep it free');
      await closePanels(page);
      friends = [];
      for (const name of LONG_NAMES.slice(0, 3)) friends.push(await join(page, name));
      await sees(page, /^Watching/);
    }),
    'room taken seat': (page) => page.locator('[data-chair="1"]').click(),
    'room fairness': panel('Fair shuffle'),
    'room talk': panel('Talk'),
    'room cut': step(async (page) => {
      await fixCut(page);
      await press(page, 'Start');
      await sees(page, /Waiting for/);
    }),
    'room match': async (page) => {
      // The cut may have timed out while it was looked at.
      if (await button(page, 'Start').count()) await press(page, 'Start');
      await Promise.all(friends.map((friend) => friend.playUntil(isDealt)));
      await untilDealt(page);
    },
    'room seat asked for': async (page) => {
      await friends[0].send({ type: 'leave' });
      await friends[2].send({ type: 'claim', seat: 1 });
      await sees(page, 'Let them in');
    },
    'room people': panel(/asks for/),
    'room seat moved': panel('Options', 'In this room', 'Move to another device'),
    'room left': panel('Options', 'Leave the room'),
    'room result': step(async (page) => {
      await press(page, 'Refuse');
      await Promise.all([friends[1].playUntil(isOver), playUntil(page, [])]);
      await friends[1].send({ type: 'rematch' });
      await sees(page, 'Your browser checked');
    }),
    'room checks': panel('Fair shuffle'),
  };

  const asGuest = {
    'room invitation': async (page) => {
      friends = [
        await scripted(page.url()).create({ clock: 60, house: { lock: 'side' } }, LONG_NAMES[0]),
      ];
      await page.evaluate((room) => (location.hash = `room=${room}`), friends[0].room);
      await button(page, 'Join').waitFor();
    },
    'room as a guest': async (page) => {
      await joinAs(page, 'Beto');
      await box(page, 'Room link').waitFor();
    },
    'room clock': async (page) => {
      await fixCut(page);
      await friends[0].send({ type: 'start' });
      await friends[0].playUntil((view) => isDealt(view) && view.match.hand.turn === 1);
      await friends[0].send({ type: 'say', phrase: 'goodLuck' });
      await until(page, 'yourTurn');
    },
    'rooms on the menu': async (page) => {
      await page.goBack();
      await sees(page, 'Your rooms');
    },
    'room unknown': async (page) => {
      await page.evaluate(() => (location.hash = `room=${'0'.repeat(32)}`));
      await until(page, 'shutOut');
    },
  };

  return {
    'a room, as its host': { settings: { table: 'partners', target: 1 }, scenes: asHost },
    'a room, as a guest': { scenes: asGuest },
  };
}
