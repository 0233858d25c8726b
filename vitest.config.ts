import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/hosting/**', 'test/pictures/**', 'test/windows/**'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 60_000,
  },
});
