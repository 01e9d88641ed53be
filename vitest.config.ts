import { defineConfig, mergeConfig, type Plugin } from 'vitest/config';
import { lazySegmenter, standInFor } from './scripts/tuning/plugin.js';

/** Their tests draw screens or run the build. All the others are quick. */
const frontEnds = 'test/{launch,cli,tui,plain,menus,navigation,scripts}/**/*.test.ts';
/** It replaces the constants, which the other tests must not see. */
const withOtherConstants = 'test/config.test.ts';

/** A test gets the real packages, so that it can hold the game to them. */
const isTest = (file: string): boolean => file.endsWith('.test.ts');

const standIns: Plugin = {
  name: 'stand-ins',
  enforce: 'pre',
  resolveId: (name, importer = '') => (isTest(importer) ? undefined : standInFor(name, importer)),
  transform(code, file) {
    const realSegmenter = 'new Intl.Segmenter';
    if (!code.includes(realSegmenter) || isTest(file)) return undefined;
    const opening = `import { LazySegmenter } from ${JSON.stringify(lazySegmenter)};`;
    return opening + code.replaceAll(realSegmenter, 'new LazySegmenter');
  },
};

export const common = defineConfig({
  // The game is tested as it is built: with the stand-ins, and React's production code.
  plugins: [standIns],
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
    isolate: false,
    // Only a package that Vite loads gets the stand-ins. These are all that import one.
    server: {
      deps: { inline: [/node_modules\/(ink|wrap-ansi|widest-line|cli-truncate|slice-ansi)/] },
    },
  },
});

/** `--mode quick` leaves the front ends out. */
export default defineConfig(({ mode }) => {
  const exclude = [withOtherConstants, ...(mode === 'quick' ? [frontEnds] : [])];
  const usual = { name: 'game', include: ['test/**/*.test.ts'], exclude };
  const apart = { name: 'constants', include: [withOtherConstants], isolate: true };
  const projects = mode === 'quick' ? [usual] : [usual, apart];
  return mergeConfig(common, {
    test: { projects: projects.map((test) => ({ extends: true, test })) },
  });
});
