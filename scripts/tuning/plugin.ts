import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

// It replaces packages that Ink imports, never Ink's own files. docs/performance.md says why.

const here = dirname(fileURLToPath(import.meta.url));

/** Packages with a quicker stand-in in this folder. A stand-in still reaches the real one. */
const standIns: Readonly<Record<string, string>> = {
  chalk: 'chalk.ts',
  'string-width': 'string-width.ts',
  '@alcalzone/ansi-tokenize': 'ansi-tokenize.ts',
};

const packageName = /^[@a-z]/;

export const tuning: Plugin = {
  name: 'tuning',
  setup(builder) {
    const options = builder.initialOptions;
    // With `fetch` in reach, Yoga has Node load its HTTP client just to decode a data URL.
    options.define = { ...options.define, fetch: 'undefined' };
    options.inject = [join(here, 'segmenter.ts')];
    builder.onResolve({ filter: packageName }, ({ path, resolveDir }) => {
      const standIn = resolveDir !== here && standIns[path];
      return standIn ? { path: join(here, standIn) } : undefined;
    });
  },
};
