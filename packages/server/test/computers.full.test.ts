import { availableParallelism } from 'node:os';
import { BUILDS } from '@boneyard/ai-wasm/levels';
import { legalActions, TABLES, viewOf } from '@boneyard/engine';
import { randomHand } from '@boneyard/engine/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startComputers } from '../dist/computers.js';

test("Easy does not wait behind other rooms' Hard", async () => {
  const computers = startComputers();
  onTestFinished(() => computers.stop());
  const view = viewOf(randomHand(TABLES.partners, 1).find((hand) => legalActions(hand).length > 1));
  const choose = (bot) => computers.choose({ bot, build: BUILDS[bot] }, view);
  await choose('easy');
  const asked = 20 * availableParallelism();
  let answered = 0;
  for (let room = 0; room < asked; room++) {
    // Those that are still waiting are rejected by the stop.
    choose('hard').then(
      () => answered++,
      () => {},
    );
  }
  expect(view.legal).toContain(await choose('easy'));
  expect(answered).toBeLessThan(asked / 2);
});
