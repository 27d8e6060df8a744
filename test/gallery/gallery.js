// Looks at every scene in several views. A scene is reached once, and resized and reworded in place.

import { join } from 'node:path';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { findFlaws, findWords } from './flaws.js';
import { LONG_NAMES } from './history.js';
import { WALKS } from './scenes.js';

const FIRST = { size: [375, 553], language: 'en', text: 100 };
/** Common English words that are not also Spanish ones. */
const ENGLISH =
  /\b(the|and|you|your|with|of|to|is|tiles?|hands?|match|plays?|left|right|won|lost)\b/i;

/** A verdict quotes an action as the record writes it. */
const NOTATION = /“\d-\d \w+”/g;

/** Spanish is shown in the dark theme, so that the pictures have both. */
async function show(page, { size: [width, height], language, text }) {
  await page.setViewportSize({ width, height });
  await page.emulateMedia({ colorScheme: language === 'es' ? 'dark' : 'light' });
  await page.evaluate(
    async ([code, percent]) => {
      document.documentElement.style.setProperty('--chosen-text', percent / 100);
      if (document.documentElement.lang !== code) {
        Object.defineProperty(navigator, 'languages', { value: [code], configurable: true });
        dispatchEvent(new Event('languagechange'));
      }
      while (document.documentElement.lang !== code) await new Promise(requestAnimationFrame);
      await document.fonts.ready;
      // The table is measured in one frame and laid out in the next.
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    },
    [language, text],
  );
}

async function violationsIn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // The page's fragments are addresses, which axe would take for links that skip to nothing.
  const rules = { 'target-size': { enabled: true }, 'skip-link': { enabled: false } };
  const { violations } = await page.evaluate((options) => window.axe.run(options), {
    resultTypes: ['violations'],
    rules,
  });
  return violations.map(({ id, nodes }) => `axe: ${id} in ${nodes[0].html.slice(0, 120)}`);
}

async function englishIn(page) {
  const words = await page.evaluate(findWords);
  return words
    .filter((text) => ENGLISH.test(text.replaceAll(NOTATION, '')))
    .map((text) => `"${text.slice(0, 60)}" is in English`);
}

async function lookAt(page, scene, views) {
  await page.waitForFunction(() => !document.querySelector('progress, [aria-busy=true]'), null, {
    timeout: 120_000,
  });
  const found = new Map();
  for (const view of views) {
    await show(page, view);
    const name = `${view.size.join('x')} ${view.language} ${view.text}`;
    if (process.env.PICTURES) {
      const path = join('gallery-pictures', `${scene}, ${name}.jpg`);
      await page.screenshot({ path, fullPage: !(await page.$('dialog[open]')) });
    }
    const flaws = [
      ...(await page.evaluate(findFlaws, LONG_NAMES)),
      ...(view.language === 'es' ? await englishIn(page) : []),
      ...(view.axe ? await violationsIn(page) : []),
    ];
    for (const flaw of new Set(flaws)) found.set(flaw, [...(found.get(flaw) ?? []), name]);
  }
  await show(page, FIRST);
  const lines = [...found].map(([flaw, names]) => `\n  ${flaw} (${names.join(', ')})`);
  expect.soft(found.size, `${scene}:${lines.join('')}\n`).toBe(0);
}

/** The scene as it opens, then each other tab of its panel, then with its folds open. */
async function lookThrough(page, scene, views) {
  await lookAt(page, scene, views);
  const top = page.locator('dialog[open]').last();
  const tabs = await top.locator('.tabs input').all();
  const opened = (await Promise.all(tabs.map((tab) => tab.isChecked()))).indexOf(true);
  for (const [index, tab] of tabs.entries()) {
    if (index === opened) continue;
    await tab.check();
    await lookAt(page, `${scene} ${index + 1}`, views);
  }
  // A tab can be a choice, such as a room's game, which the next scene must find as it was.
  await tabs[opened]?.check();
  const folds = top.locator('details:not([open])');
  if ((await folds.count()) === 0) return;
  await folds.evaluateAll((all) => all.map((fold) => (fold.open = true)));
  await lookAt(page, `${scene} unfolded`, views);
}

/** One test for each walk. SCENES, a pattern, limits the looking to the scenes that it matches. With PICTURES set, each view is saved. */
export function testGallery(open, views) {
  const wanted = new RegExp(process.env.SCENES ?? '');
  const walks = Object.entries(WALKS).filter(([, { scenes }]) =>
    Object.keys(scenes).some((name) => wanted.test(name)),
  );
  test.each(walks)(
    'all text is whole, clear and translated: %s',
    { timeout: 900_000 },
    async (_, { storage, settings, scenes }) => {
      const { page, errors } = await open({
        storage: await storage?.(),
        settings,
        locale: 'en-JM',
      });
      await show(page, FIRST);
      for (const [scene, reach] of Object.entries(scenes)) {
        await reach(page);
        if (wanted.test(scene)) await lookThrough(page, scene, views);
      }
      expect(errors).toEqual([]);
    },
  );
}
