import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/hosting/**', 'test/pictures/**', 'test/windows/**'],
    setupFiles: ['test/support/seed.ts'],
    // Loading the product again for each file would take a sixth of the run.
    isolate: false,
    restoreMocks: true,
    testTimeout: 60_000,
  },
});
