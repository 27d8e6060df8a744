import { defineConfig } from 'vitest/config';

const SOAKS = 'test/soak/**/*.test.ts';

// Each package runs its own test/ with this too. The one here tests the built product.
export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'soak'
      ? { include: [SOAKS] }
      : { include: ['test/**/*.test.ts'], exclude: [SOAKS] }),
    testTimeout: 180_000,
    hookTimeout: 180_000,
    fileParallelism: false,
    expect: { poll: { timeout: 20_000 } },
  },
}));
