// The page's speed in Chromium, at full speed and with the CPU slowed four times.

import { button, playUntil } from '../test/support/player.js';
import { launch, serve, visit } from '../test/support/site.js';

const LOADS = 5;

/** Runs in the page before anything else, and notes the moments that the benchmark is about. */
function watch() {
  const seen = (window.seen = { taps: [], grades: [], frames: [], longTasks: [], thinking: [] });
  const afterPaint = (note) =>
    requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  new PerformanceObserver((list) => seen.longTasks.push(...list.getEntries())).observe({
    type: 'longtask',
  });

  let tapped = 0;
  addEventListener(
    'click',
    ({ timeStamp, target }) => {
      if (!target.closest('[data-hand], [data-arm]')) return;
      const before = document.querySelectorAll('[data-hand] button').length;
      afterPaint((now) => seen.taps.push(now - timeStamp));
      tapped = { at: timeStamp, before };
    },
    true,
  );

  new MutationObserver(() => {
    if (!seen.menu && document.querySelector('[data-state=menu]')) {
      seen.menu = Infinity;
      afterPaint((now) => (seen.menu = now));
    }
    const { at, before } = tapped;
    if (
      document.querySelectorAll('[data-hand] button').length < before &&
      document.querySelector('[data-grade]')
    ) {
      tapped = 0;
      afterPaint((now) => seen.grades.push(now - at));
    }
  }).observe(document, { subtree: true, childList: true });

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    const from = performance.now();
    // The time of the answer's arrival, before the page starts to draw the move.
    const answered = ({ data, timeStamp }) =>
      data.id === message.id && seen.thinking.push([from, timeStamp]);
    if (message.path?.[0] === 'chooseAction') this.addEventListener('message', answered);
    postMessage.call(this, message, ...rest);
  };

  let last = 0;
  const frame = (now) => {
    if (document.getAnimations().length > 0) seen.frames.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

const at = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)].toFixed(0);

async function measure(browser, url, rate) {
  const menus = [];
  let page;
  for (let load = 0; load < LOADS; load++) {
    await page?.context().close();
    const beforeLoad = async (opened) => {
      await opened.addInitScript(watch);
      await (
        await opened.context().newCDPSession(opened)
      ).send('Emulation.setCPUThrottlingRate', { rate });
    };
    ({ page } = await visit(browser, url, {
      beforeLoad,
      settings: { table: 'club-fives-2', level: 'hard', target: 100 },
    }));
    menus.push(
      await (
        await page.waitForFunction(() => window.seen.menu < Infinity && window.seen.menu)
      ).jsonValue(),
    );
  }
  await button(page, 'Play').click();
  await playUntil(page, []);
  const { taps, grades, frames, long, moves } = await page.evaluate(() => {
    const { longTasks, thinking, ...rest } = window.seen;
    const overlap = ({ startTime, duration }) =>
      thinking.some(
        ([from, to]) => Math.min(to, startTime + duration) - Math.max(from, startTime) > 50,
      );
    return { ...rest, moves: thinking.length, long: longTasks.filter(overlap).length };
  });
  await page.context().close();
  console.log(`CPU slowed ${rate} times:
  menu, median of ${LOADS} first visits: ${at(menus, 0.5)} ms
  tap to paint, ${taps.length} taps: median ${at(taps, 0.5)} ms, p95 ${at(taps, 0.95)} ms
  play to grade, ${grades.length} plays: median ${at(grades, 0.5)} ms, p95 ${at(grades, 0.95)} ms
  frames during motion, ${frames.length}: median ${at(frames, 0.5)} ms, p95 ${at(frames, 0.95)} ms
  long tasks while Hard thinks, over ${moves} moves: ${long}`);
}

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  for (const rate of [1, 4]) await measure(browser, server.url, rate);
} finally {
  server.stop();
  await browser.close();
}
