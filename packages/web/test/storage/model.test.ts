import { expect, test } from 'vitest';
import { driveThreeTabs } from './three-tabs.js';

// The slow test of the same name runs 10,000 steps.
test('three tabs lose nothing and count nothing twice, through reloads and a full disk', async () => {
  const counts = await driveThreeTabs({ seed: 1, steps: 500 });
  expect(counts.results).toBeGreaterThan(3);
  expect(counts.unsaved).toBeGreaterThan(3);
});
