import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

// It replaces packages that Ink imports, never Ink's own files. docs/performance.md says why.

const here = dirname(fileURLToPath(import.meta.url));

/** Packages with a quicker stand-in in this folder. */
const standIns: Readonly<Record<string, string>> = {
  chalk: 'chalk.ts',
  'yoga-layout': 'yoga-layout.ts',
  'string-width': 'string-width.ts',
  '@alcalzone/ansi-tokenize': 'ansi-tokenize.ts',
};

/** It takes the place of `Intl.Segmenter`. */
export const lazySegmenter = join(here, 'segmenter.ts');

/** The file that takes a package's place. A stand-in itself still reaches the real one. */
export function standInFor(name: string, importer: string): string | undefined {
  const standIn = standIns[name];
  return standIn && dirname(resolve(importer)) !== here ? join(here, standIn) : undefined;
}

const packageName = /^[@a-z]/;

export const tuning: Plugin = {
  name: 'tuning',
  setup(builder) {
    const options = builder.initialOptions;
    // With `fetch` in reach, Yoga has Node load its HTTP client just to decode a data URL.
    options.define = { ...options.define, fetch: 'undefined' };
    options.inject = [lazySegmenter];
    builder.onResolve({ filter: packageName }, ({ path, importer }) => {
      const standIn = standInFor(path, importer);
      return standIn ? { path: standIn } : undefined;
    });
  },
};
