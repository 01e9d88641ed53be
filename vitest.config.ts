import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

/** It replaces the constants, which the other tests must not see. */
const withOtherConstants = 'test/config.test.ts';

export default defineConfig({
  // The app's tests draw as the build does, with its stand-in and React's production code, for speed.
  plugins: [
    {
      name: 'stand-in',
      enforce: 'pre',
      resolveId: (id, importer) =>
        id === '@alcalzone/ansi-tokenize' && importer?.includes('/ink/')
          ? resolve('scripts/tuning/ansi-tokenize.ts')
          : undefined,
    },
  ],
  esbuild: { jsxDev: false },
  // Vite would warn of every source map of Ink's, whose sources are not published.
  logLevel: 'error',
  test: {
    env: { NODE_ENV: 'production', TZ: 'UTC' },
    setupFiles: ['test/support/setup.ts'],
    // Some tests save hundreds of flips, and on Windows each save takes far longer.
    testTimeout: process.platform === 'win32' ? 180_000 : 60_000,
    // Many tests spend their time waiting for a child process.
    maxWorkers: 3,
    server: { deps: { inline: [/node_modules\/ink/] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'all',
          include: ['test/**/*.test.ts'],
          exclude: [withOtherConstants],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'constants', include: [withOtherConstants] } },
    ],
  },
});
