import { defineConfig } from 'vitest/config';

const SLOW = ['test/**/*.full.test.ts'];

// Each package runs its own test/ with this too. The one here tests the built product.
export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'full' ? { include: SLOW } : { include: ['test/**/*.test.ts'], exclude: SLOW }),
    passWithNoTests: mode === 'full',
    globalSetup: process.cwd() === import.meta.dirname ? ['test/support/shared-browser.js'] : [],
    testTimeout: mode === 'full' ? 480_000 : 180_000,
    hookTimeout: 180_000,
    fileParallelism: false,
    expect: { poll: { timeout: 20_000 } },
  },
}));
