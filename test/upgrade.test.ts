// The fixture is a browser's storage after release 1.1.0 had taken up 1.0.0's data and been played,
// with what that page showed and exported. It is never edited.

import { expect, test } from 'vitest';
import { backup, shown, stored } from './fixtures/page-1.1.0.json';
import { startSite } from './support/fixture.js';
import { button, download, takeTurn, tilesIn, untilWaiting } from './support/player.js';

const open = await startSite();

test('what the page of release 1.1.0 stored opens whole, and plays on', async () => {
  const { page, errors } = await open({ stored });
  await untilWaiting(page);
  expect([await tilesIn(page, 'hand'), await tilesIn(page, 'line')]).toEqual([
    shown.hand,
    shown.line,
  ]);
  await takeTurn(page);
  await expect.poll(() => tilesIn(page, 'line')).not.toEqual(shown.line);

  await page.goBack();
  await expect.poll(() => button(page, 'Resume').count()).toBe(2);
  await button(page, 'Fair shuffle').click();
  await page.getByRole('dialog').getByText(shown.seal).waitFor();
  expect(await page.getByRole('dialog').getByLabel('Cut').inputValue()).toBe('kept cut');
  await button(page, 'Close').click();

  await button(page, 'Statistics').click();
  // Its last match was given up after a hint, which did not end a streak then.
  await expect
    .poll(() => page.locator('.totals dd').allInnerTexts())
    .toEqual(shown.totals.with(0, '0'));
  const { data } = await download(page, 'Export');
  // A later coach studies the matches again.
  const { reviews, results, ...rest } = backup;
  expect(data).toMatchObject({
    ...rest,
    version: 3,
    results: results.map(({ accuracy: _accuracy, ...each }) => each),
  });
  expect(Object.keys(data.reviews)).toEqual(Object.keys(reviews));
  expect([await button(page, 'Dismiss').count(), errors]).toEqual([0, []]);
});
