// The page's side of the worker, against workers whose tasks each test holds and releases.

import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let workers;
let runTask;

class FakeWorker extends EventTarget {
  #channel = new MessageChannel();
  tasks = [];
  isEnded = false;
  /** A busy worker, like a dead one, answers no ping. */
  isSilent = false;

  constructor() {
    super();
    workers.push(this);
    const { port1, port2 } = this.#channel;
    port1.addEventListener('message', ({ data }) =>
      this.dispatchEvent(new MessageEvent('message', { data })),
    );
    port1.start();
    const ping = () => (this.isSilent ? new Promise(() => {}) : undefined);
    const run = (name, input, afterHand) =>
      new Promise((resolve, reject) => this.tasks.push({ name, afterHand, resolve, reject }));
    expose({ ping, run }, port2);
  }

  postMessage(message, transfer) {
    this.#channel.port1.postMessage(message, transfer);
  }

  terminate() {
    this.isEnded = true;
    this.#channel.port1.close();
  }
}

async function deliver() {
  for (let turn = 0; turn < 6; turn++) await new Promise(setImmediate);
}

async function wait(seconds) {
  for (let tick = 0; tick < 2 * seconds; tick++) {
    vi.advanceTimersByTime(500);
    await deliver();
  }
}

async function start(name, options) {
  const outcome = {};
  runTask(name, {}, options).then(
    (value) => (outcome.answer = value),
    (error) => (outcome.error = error),
  );
  await deliver();
  return outcome;
}

async function answer(worker, value) {
  worker.tasks.at(-1).resolve(value);
  await deliver();
}

beforeEach(async () => {
  workers = [];
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  vi.stubGlobal('Worker', FakeWorker);
  vi.resetModules();
  ({ runTask } = await import('../../src/services/worker/client.ts'));
});

afterEach(() => {
  for (const worker of workers) worker.terminate();
  vi.useRealTimers();
});

test('a closed review stops at once', async () => {
  const closing = new AbortController();
  await start('review', { signal: closing.signal });
  expect(workers[0].isEnded).toBe(false);
  closing.abort();
  await deliver();
  expect(workers[0].isEnded).toBe(true);
});

test('a move does not wait for a review, and the review waits for the move', async () => {
  await start('review');
  const move = await start('move');
  let goesOn = false;
  void workers[0].tasks[0].afterHand(1).then(() => (goesOn = true));
  await wait(2);
  expect(goesOn).toBe(false);
  await answer(workers[1], '6-6');
  expect([move.answer, goesOn]).toEqual(['6-6', true]);
});

test('a worker that is only slow is not ended, and its answer is taken', async () => {
  const move = await start('move');
  workers[0].isSilent = true;
  await wait(12);
  expect(workers[0].isEnded).toBe(false);
  await answer(workers[0], '6-6');
  expect(move).toEqual({ answer: '6-6' });
});

test('a slow review runs once, for as long as its hands keep coming', async () => {
  const review = await start('review');
  workers[0].isSilent = true;
  for (let hand = 1; hand <= 4; hand++) {
    await wait(15);
    await workers[0].tasks[0].afterHand(hand);
  }
  await answer(workers[0], 'done');
  expect([review.answer, workers.length, workers[0].isEnded]).toEqual(['done', 1, true]);
});

test('a worker that dies without a word is replaced, and the move is made', async () => {
  const move = await start('move');
  workers[0].isSilent = true;
  await wait(4);
  await answer(workers[1], '6-6');
  expect([move.answer, workers[0].isEnded]).toEqual(['6-6', true]);
});

test('a download that stalls fails the move, and the next try has a new worker and longer to wait', async () => {
  const move = await start('move');
  await wait(21);
  expect([move.error.message, workers[0].isEnded]).toEqual([
    'the worker is making no progress',
    true,
  ]);
  const again = await start('move');
  await wait(30);
  await answer(workers[1], '6-6');
  expect(again).toEqual({ answer: '6-6' });
});

test('a failed download is not remembered by the next try', async () => {
  const move = await start('move');
  workers[0].tasks[0].reject(new Error('core.wasm could not be loaded'));
  await deliver();
  await start('move');
  expect([move.error.message, workers[1].tasks.length]).toEqual([
    'core.wasm could not be loaded',
    1,
  ]);
});

test('a worker whose script cannot load fails the move after three tries', async () => {
  const move = await start('move');
  for (let tries = 0; tries < 3; tries++) workers[tries].dispatchEvent(new Event('error'));
  await deliver();
  expect([move.error.message, workers.length]).toEqual(['the worker cannot start', 3]);
});
