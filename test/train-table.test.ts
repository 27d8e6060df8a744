import { expect, test } from 'vitest';
import { startSite } from './support/fixture.js';
import { boxesOf, button, reload } from './support/player.js';
import { positionAt, resume } from './support/positions.js';

const open = await startSite();
const viewport = { width: 360, height: 640 };

test('on a small phone, the ends of seven trains are all in view, at 28 px or more', async () => {
  const { page } = await open({ viewport });
  const terms = { table: 'mexican-train', house: { seats: 6 } };
  await resume(
    page,
    positionAt(terms, ({ hand }) => hand.steps.length > 12 && hand.legal.length > 1),
  );
  const [yard] = await boxesOf(page, '[data-line]');
  const ends = await boxesOf(page, '[data-train] .train-end');
  expect(
    ends.map(({ top, bottom, height }) => top >= yard.top && bottom <= yard.bottom && height >= 28),
  ).toEqual(Array(7).fill(true));
});

test('a train is planned by keys, and the plan outlasts a reload', async () => {
  const { page, errors } = await open({ viewport });
  const position = positionAt({ table: 'mexican-train' }, ({ hand }) => hand.legal.length > 1);
  await resume(page, position);
  const [tile] = position.shown.hand.legal[0].split(' ');
  await page.press(`[data-hand] [data-tile="${tile}"]`, 'Shift+ArrowUp');
  await reload(page);
  await button(page, 'Lay my train').click();
  await page.waitForSelector(`[data-train] [data-tile="${tile}"]`);
  expect(errors).toEqual([]);
});
