// Firefox and WebKit as Debian has them, each behind the same few commands.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import which from 'which';

const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 50 });

export async function driveFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr'),
    timeout: 120_000,
  });
  const [page] = await browser.pages();
  return {
    go: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    quit: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function driveWebKit() {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser stop with it.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-driver.pid);
  async function post(path, body = {}) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  }
  let session;
  try {
    await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => false));
    session = `/session/${(await post('/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  return {
    go: (url) => post(`${session}/url`, { url }),
    run: (script, ...args) =>
      post(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    async click(value) {
      const [id] = Object.values(
        await post(`${session}/element`, { using: 'css selector', value }),
      );
      await post(`${session}/element/${id}/click`);
    },
    quit: stop,
  };
}

/** Runs in the page. Marks the first button that has one of these names or matches one of these selectors. */
function mark(wanted) {
  const buttons = [...document.querySelectorAll('button')];
  for (const button of buttons) button.removeAttribute('data-marked');
  const found = wanted
    .map((each) =>
      buttons.find((button) =>
        each.includes('[') ? button.matches(each) : button.textContent.trim() === each,
      ),
    )
    .find(Boolean);
  // A tile in flight would be missed.
  if (!found || found.getAnimations().length > 0) return false;
  found.setAttribute('data-marked', '');
  return true;
}

const stateNow = () => document.querySelector('[data-state]')?.dataset.state;

/** Plays one hand with real clicks, and returns the text of the record that the page offers. */
export async function playHand({ go, run, click }, url) {
  const press = async (...wanted) => {
    await until(() => run(mark, wanted));
    await click('[data-marked]');
  };
  await go(url);
  await press('Settings');
  await until(() => run(() => Boolean(document.querySelector('[value=instant]'))));
  await click('label:has([value=instant])');
  await press('[aria-label=Close]');
  await press('Play');
  const choices = ['[data-arm]', '[data-hand] [aria-disabled=false]', 'Draw', 'Pass'];
  await until(async () => {
    const state = await run(stateNow);
    if (state === 'yourTurn' && (await run(mark, choices))) await click('[data-marked]');
    return state?.endsWith('Over');
  });
  // The download is read in the page, since the drivers do not say where it went.
  await run(() => {
    URL.createObjectURL = (blob) => void blob.text().then((text) => (window.record = text));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await press('Fair shuffle');
  await press('Download record');
  return until(() => run(() => window.record));
}
