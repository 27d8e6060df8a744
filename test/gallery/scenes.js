// Every screen and panel. A walk is one visit: each of its scenes is a step on from the one before.
// A panel's tabs and folds need no entries, since the gallery opens them all.

import { seatViewOf } from '@boneyard/dealer';
import { formatLink, formatPositionLink } from '@boneyard/engine';
import { button, playUntil, takeTurn, untilWaiting } from '../support/player.js';
import { positionAt, resume } from '../support/positions.js';
import { LONG_NAMES, monthOfResults, playedOut } from './history.js';
import { roomWalks } from './rooms.js';

async function closePanels(page) {
  const panels = page.locator('dialog[open]');
  for (let open = await panels.count(); open > 0; open--) {
    await page.keyboard.press('Escape');
    await panels.nth(open - 1).waitFor({ state: 'detached' });
  }
}

/** Presses each of these buttons, starting from the screen under the panels. */
const press =
  (...names) =>
  async (page) => {
    await closePanels(page);
    for (const name of names) await page.getByRole('button', { name }).last().click();
  };

/** The same, where the last press opens a panel. */
const panel =
  (...names) =>
  async (page) => {
    await press(...names)(page);
    await page.waitForSelector('dialog[open]');
  };

/** The same, where the last press opens a screen. */
const screen =
  (state, ...names) =>
  async (page) => {
    await press(...names)(page);
    await page.waitForSelector(`[data-state=${state}]`);
  };

const position = (terms, wanted) => async (page) => {
  await resume(page, positionAt(terms, wanted));
  // The tracker and the coach load after the table.
  await page.waitForLoadState('networkidle');
};

const follow = (fragment) => async (page) => {
  await closePanels(page);
  await page.evaluate((hash) => (location.hash = hash), await fragment());
  await page.waitForSelector('dialog[open]');
};

async function sharedRecord(change = (record) => record) {
  const terms = { table: 'dominican', house: { lock: 'side' }, target: 60, cut: 'la  abuela 🎲' };
  return formatLink('', change((await playedOut('shared', terms, LONG_NAMES.slice(0, 3))).record));
}

async function answerRightly(page) {
  const untried = page.locator('.answers [aria-disabled=false]').first();
  while (await untried.isVisible()) await untried.click();
}

const isLate = ({ hand }) => hand.number > 1 && hand.steps.length > 14 && hand.legal.length > 1;

export const WALKS = {
  'a first visit': {
    scenes: {
      menu: press(),
      tables: panel(/All tables/),
      'house rules': panel(/House rules/),
      'next seal': panel('Fair shuffle'),
      'no statistics': panel('Statistics'),
      'daily deal': panel('Daily deal'),
      help: panel('Rules and tips'),
      settings: panel('Settings'),
      'damaged link': follow(() => '#match=AAAA'),
      'shared record': follow(sharedRecord),
      'false record': follow(() => sharedRecord((record) => ({ ...record, cut: 'another' }))),
      lessons: panel('Learn in 60 seconds'),

      'first hand': async (page) => {
        await press('Learn in 60 seconds', /^Your first hand/)(page);
        await untilWaiting(page);
      },
      'the end of a lesson': (page) => playUntil(page, ['handOver']),
    },
  },
  'learning a table': {
    scenes: {
      'refused rules': panel(/All tables/, /^Cuban/, /House rules$/),
      'kept rules': async (page) => {
        await page.getByRole('radio', { name: 'Everyone’s' }).check();
        await page.getByLabel(/^Name these rules/).fill(LONG_NAMES[0]);
        await button(page, 'Keep').click();
        await button(page, 'Forget').waitFor();
      },
      'kept rules on the menu': press(),
      'kept rules among the tables': panel(/All tables/),
      'help with house rules': panel('Rules and tips'),
      'lesson with tiles to choose': async (page) => {
        await press('Learn in 60 seconds', /^Cuban with/)(page);
        await page.waitForSelector('.question');
      },
      'lesson answered': answerRightly,
      'lesson with every hand shown': (page) => button(page, 'Next').click(),
      'end of a lesson': async (page) => {
        while (await page.locator('.question').isVisible()) {
          await answerRightly(page);
          await button(page, 'Next').click();
        }
      },
    },
  },
  'after a month': {
    storage: monthOfResults,
    scenes: {
      'menu after a month': press(),
      statistics: async (page) => {
        await panel('Statistics')(page);
        await page.waitForSelector('.rating-figure', { timeout: 120_000 });
      },
      'past match': async (page) => {
        await page.locator('.past-matches > button').first().click();
        await button(page, 'Review').waitFor();
      },
      review: async (page) => {
        await button(page, 'Review').click();
        await page.waitForSelector('dialog[open] .tabs');
      },
      'daily result': async (page) => {
        await follow(() => '#daily=2025-03-01')(page);
        await button(page, 'Deal').click();
        await playUntil(page, ['handOver']);
        await press('Options', 'Give up', 'Yes, give up')(page);
        await page.waitForSelector('[data-state=matchOver]');
      },
      'fair shuffle': panel('Fair shuffle'),
    },
  },
  'a match': {
    settings: { confirm: true, tracker: true },
    scenes: {
      'four arms': position({ table: 'club-fives-4' }, isLate),
      ghosts: (page) => page.locator('[data-hand] [aria-disabled=false]').first().click(),
      coach: async (page) => {
        await page.keyboard.press('Escape');
        await takeTurn(page);
        await untilWaiting(page);
      },
      options: panel('Options'),
      'give up': panel('Options', 'Give up'),
      plays: panel('History'),

      'waiting match': press('Options', /^Menu/),
      'a match is waiting': panel(/^Play$/),
      'give up from the menu': panel('Give up'),
      'double-nine': position({ table: 'cuban' }, isLate),
      'a lock of four': position(
        { table: 'club-block-4' },
        ({ hand }) => hand.outcome?.kind === 'lock',
      ),
      'a bonus': position(
        { table: 'dominican' },
        ({ hand }) => hand.outcome && hand.steps.at(-1).events.length > 1,
      ),
      'the end of a match': async (page) => {
        await position({ table: 'partners', target: 25 }, (_, next) => next.result)(page);
        await playUntil(page, []);
      },
    },
  },
  'the Largest tiles': {
    settings: { confirm: true, tileSize: 'largest' },
    scenes: {
      'Largest tiles': position({ table: 'club-fives-4' }, isLate),
      'Largest ends': (page) => page.locator('[data-hand] [aria-disabled=false]').first().click(),
    },
  },
  'keeping score': {
    settings: { table: 'dominican', target: 50 },
    scenes: {
      'new pad': async (page) => {
        await panel('Keep score')(page);
        await page.getByLabel('Name for Us').fill(LONG_NAMES[0]);
      },
      keypad: async (page) => {
        await button(page, 'Start').click();
        await page.click('button[data-side="0"]');
      },
      'pad with tiles': press('Tiles', '6-6'),
      'pad with a row': press(/^Capicúa/, /^Add$/),
      'finished pad': async (page) => {
        await page.click('button[data-side="1"]');
        await press(/^6$/, /^0$/, /^Add$/)(page);
      },
      'earlier pads': panel('Menu', 'Keep score'),
    },
  },
  'getting good': {
    scenes: {
      puzzle: screen('puzzle', 'Puzzles'),
      'puzzle answered': async (page) => {
        await press('Show the answer')(page);
        await page.waitForSelector('[data-choice]');
      },
      path: panel('Themes and lessons'),
      'strategy lesson': panel('Themes and lessons', /^Lesson:/),
      'Hard as a partner': panel('Themes and lessons', /^How Hard plays/),
      'new study': screen('study', 'Menu', 'Study'),
      study: async (page) => {
        const view = seatViewOf(positionAt({ table: 'partners' }, isLate).shown);
        await page.evaluate((hash) => (location.hash = hash), formatPositionLink('', view));
        await page.waitForSelector('[data-holds]');
        await page.waitForSelector('[data-choice]');
      },
      'who holds what': async (page) => {
        await screen('yourTurn', 'Play from here')(page);
        await page
          .getByRole('button', { name: /^What does/ })
          .first()
          .click();
        await page.waitForSelector('[data-holds]');
      },
    },
  },
  'Mexican Train': {
    settings: { table: 'mexican-train' },
    scenes: {
      'train menu': press(),
      'train rules': panel(/House rules/),
      'first train': position({ table: 'mexican-train' }, () => true),
      'nine trains': position({ table: 'mexican-train', house: { seats: 8 } }, isLate),
      'train result': position({ table: 'mexican-train' }, ({ hand }) => hand.outcome),
    },
  },
  'one device': {
    scenes: {
      curtain: position({ table: 'puerto-rican', people: LONG_NAMES }, isLate),
      'long names': (page) => page.locator('[data-next]').click(),
      'long names in a result': position(
        { table: 'club-draw-4', people: LONG_NAMES },
        ({ hand }) => hand.outcome,
      ),
      'long names on the score sheet': panel('History'),
      'long names waiting': press('Options', /^Menu/),
    },
  },
  ...roomWalks({ panel, closePanels }),
};
