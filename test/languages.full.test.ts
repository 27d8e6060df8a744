// The gallery looks at every screen in Spanish too.

import { expect, test } from 'vitest';
import { startSite } from './support/fixture.js';
import { button, download, reload, untilWaiting } from './support/player.js';

const open = await startSite();

const languageOf = (page) => page.getAttribute('html', 'lang');

test.each([
  ['es-DO', '', 'es'],
  ['fr-FR', '', 'en'],
  ['en-US', '?lang=es', 'es'],
  ['es-MX', '?lang=EN', 'en'],
])('a browser in %s at "/%s" gets "%s"', async (locale, path, language) => {
  const { page } = await open({ locale, path });
  expect(await languageOf(page)).toBe(language);
});

test('the setting overrides the browser and a link, in every tab and after a reload', async () => {
  const { page, context } = await open({ locale: 'es-CU', path: '?lang=es' });
  const other = await context.newPage();
  await other.goto(page.url().split('?')[0]);
  await button(page, 'Ajustes').click();
  await page.getByRole('radio', { name: 'English' }).check();
  await page.getByRole('dialog', { name: 'Settings' }).waitFor();
  await button(other, 'Play').waitFor();
  await reload(page);
  await button(page, 'Play').waitFor();
});

test('a hand is played in Spanish, under a Spanish title and manifest', async () => {
  const { page, errors } = await open({ locale: 'es-PR' });
  const manifest = await page.evaluate(async () =>
    (await fetch(document.querySelector('[rel=manifest]').href)).json(),
  );
  expect(manifest).toMatchObject({ lang: 'es', description: expect.stringContaining('Dominó') });
  expect(await page.title()).toContain('dominó');
  await button(page, 'Jugar').click();
  while ((await untilWaiting(page)) === 'yourTurn') {
    const offered = page.locator('button[data-arm]').or(button(page, /^(Robar|Pasar)$/));
    const next = (await offered.count())
      ? offered
      : page.locator('[data-hand] [aria-disabled=false]');
    await next.first().click();
  }
  await button(page, 'Siguiente mano').waitFor();
  await button(page, 'Reparto justo').click();
  expect((await download(page, 'Descargar registro')).data.hands).toHaveLength(1);
  expect(errors).toEqual([]);
});
