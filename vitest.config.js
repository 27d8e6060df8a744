import { defineConfig } from 'vitest/config';

// Each package runs its own test/ with this too. The one here tests the built product.
export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    fileParallelism: false,
    expect: { poll: { timeout: 20_000 } },
  },
});
