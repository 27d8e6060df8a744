import { test } from 'vitest';
import { LINE_TABLE_IDS } from '@boneyard/engine';
import { startSite } from '../support/fixture.js';
import { monkeyPlays } from '../support/monkey.js';

const open = await startSite();

test.each([...LINE_TABLE_IDS.entries()])(
  'with seed %d, a monkey taps through a match at %s',
  (seed, table) => monkeyPlays(open, table, seed),
);
