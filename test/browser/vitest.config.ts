import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/browser/*.test.ts'],
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    // One test works while the other waits, and each worker loads the sources and starts Chromium once.
    maxWorkers: 2,
    isolate: false,
  },
});
