import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { verifyCommand } from '../src/fairness/command.ts';

test.each(["it's", '$(echo x) `echo y` $HOME', '"; echo z #', '--json', 'café 🎲 \\'])(
  'the cut %j reaches the command as it is',
  (cut) => {
    const command = verifyCommand({ table: 'partners', cut, hands: [{ seed: 'a', seal: 'b' }] }, 0);
    const printed = execFileSync(
      'sh',
      ['-c', command.replace('boneyard-verify', String.raw`printf '%s\n'`)],
      { encoding: 'utf8' },
    );
    expect(printed.split('\n').slice(-3)).toEqual(['partners', `--cut=${cut}`, '']);
  },
);
