import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { verifyCommand } from '../src/features/fairness/command.ts';

const VERIFIER = 'node dist/bin/boneyard-verify.js';
const commandFor = (record) =>
  verifyCommand({ table: 'partners', cut: '', hands: [{ seed: 'a', seal: 'b' }], ...record }, 0);

function wordsIn(command) {
  const script = command.replace(VERIFIER, String.raw`printf '%s\n'`);
  return execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim().split('\n');
}

test.each([
  "it's",
  'two  words',
  '$(echo x) %PATH% $env:HOME',
  '"; echo z #',
  '--json',
  'café 🎲 \\',
])('the cut %j is written with nothing that a shell would read', (cut) => {
  const command = commandFor({ cut });
  expect(command.slice(VERIFIER.length)).toMatch(/^[a-z\d -]+$/);
  const [flag, hex] = wordsIn(command).slice(-2);
  expect([flag, Buffer.from(hex, 'hex').toString()]).toEqual(['--cut-hex', cut]);
});

test('a plain cut and house rules are written as they are', () => {
  expect(commandFor({ cut: 'Lucky7', house: { lock: 'side', firstHands: [100, 75] } })).toBe(
    'node dist/bin/boneyard-verify.js --seed a --seal b --table partners --rule lock=side --rule "firstHands=100,75" --cut Lucky7',
  );
});
