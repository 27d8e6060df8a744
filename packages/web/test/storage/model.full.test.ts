import { expect, test } from 'vitest';
import { driveThreeTabs } from './three-tabs.js';

test('three tabs lose nothing and count nothing twice in 10,000 steps', async () => {
  const counts = await driveThreeTabs({ seed: Number(process.env.SEED ?? 2), steps: 10_000 });
  console.log(counts);
  for (const [name, count] of Object.entries(counts)) expect(count, name).toBeGreaterThan(3);
}, 1_200_000);
