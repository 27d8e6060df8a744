import { expect, test } from 'vitest';
import { startSiteWithFixedSeals } from './gallery/fixed-deals.js';
import { findFlaws } from './gallery/flaws.js';
import { testGallery } from './gallery/gallery.js';

const open = await startSiteWithFixedSeals();

const SIZES = [
  [375, 553],
  [667, 331],
  [1440, 900],
];

const views = ['en', 'es'].flatMap((language) =>
  [100, 200].flatMap((text) =>
    SIZES.map((size) => ({ size, language, text, axe: text === 100 && size[0] === 375 })),
  ),
);

testGallery(open, [...views, { size: [820, 1180], language: 'es', text: 100 }]);

test('the gallery finds each kind of flaw', async () => {
  const { page } = await open();
  await page.goto('about:blank');
  for (const [html, flaw] of [
    ['<p>One</p><p style="margin-top: -2.2em">Two</p>', '"One" overlaps "Two"'],
    ['<div style="height: 9px"><svg></svg></div><p>Under</p>', '"Under" overlaps <svg'],
    ['<p style="width: 20px; overflow: hidden">Clipped</p>', '"Clipped" does not fit <p'],
    ['<p style="height: 5px; overflow: hidden">Cropped</p>', '"Cropped" does not fit <p'],
    ['<button style="width: 20px">Spilt</button>', '"Spilt" does not fit <button'],
    ['<p style="font-size: 11px">Tiny</p>', '"Tiny" is too small'],
    ['<p style="margin-left: 340px">Outside</p>', '"Outside" does not fit <html'],
  ]) {
    await page.setContent(html);
    expect((await page.evaluate(findFlaws, [])).join()).toContain(flaw);
  }
});
