// Tile sizes on a phone. The argument is the number of hands for each row.

import { runnerImport } from 'vite';

const { ROWS, measure } = (await runnerImport('./packages/web/bench/tile-sizes.js')).module;
const hands = Number(process.argv[2] ?? 1000);

for (const row of ROWS) {
  const { sizes, positions, calm } = await measure(row, hands);
  const [median, most, least] = sizes.map(
    (size, index) => `${size.toFixed(1)} px (target ${row.targets[index]})`,
  );
  console.log(
    `${row.name}: median ${median}, 99% ${most}, always ${least}, over ${positions} positions; ` +
      `${(100 * calm).toFixed(1)}% of hands reshape at most twice`,
  );
}
