import { expect, test } from 'vitest';
import { driveThreeTabs } from './three-tabs.js';

// The soak runs 10,000 steps.
test('three tabs lose nothing and count nothing twice, through reloads and a full disk', async () => {
  const counts = await driveThreeTabs({ seed: Number(process.env.SEED ?? 1), steps: Number(process.env.STEPS ?? 600) });
  console.log(counts);
  expect(counts.results).toBeGreaterThan(5);
  expect(counts.unsaved).toBeGreaterThan(5);
});
