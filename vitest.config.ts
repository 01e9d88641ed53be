import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    // Many tests spend their time waiting for a child process.
    maxWorkers: 3,
  },
});
