// Tile sizes on a small phone, over 10,000 played hands.

import { runnerImport } from 'vite';

const { module } = await runnerImport('./packages/web/bench/tile-sizes.js');
for (const {
  arms,
  least,
  share,
  positions,
  smallest,
  firstPercentile,
  median,
} of await module.smallestSides(10_000)) {
  const sizes = [smallest, firstPercentile, median].map((side) => side.toFixed(1));
  console.log(
    `${arms} arms: ${(100 * share).toFixed(2)}% of ${positions} positions at ${least} px or more; least, 1st percentile and median ${sizes.join(', ')} px`,
  );
}
