import { test } from 'vitest';
import { startSite } from './support/fixture.js';
import { monkeyPlays } from './support/monkey.js';

const open = await startSite();

test.each(['partners-fives', 'cuban'])('a monkey taps through a match at %s', (table) =>
  monkeyPlays(open, table, 2),
);
