import { expect, test } from 'vitest';
import { arena } from './support.js';

const among = (player) => ['--table', 'partners', '--among', player, '--matches', 2];

test('a player gains nothing over itself', async () => {
  const same = JSON.parse((await arena('compare', 'easy', 'easy', ...among('medium'))).stdout);
  expect(same).toMatchObject({ matches: 2, gain: 0, error: 0 });
});

test('a bot that fails among the others ends the run, with its cause', async () => {
  expect(await arena('compare', 'easy', 'easy', ...among('exec:echo nonsense'))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^boneyard-arena: the bot in seat \d failed: /),
  });
});
