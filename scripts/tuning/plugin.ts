import { createRequire, isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

// All the build's tuning. It replaces packages that Ink imports, never Ink's own files, and the
// game is the same without it but slower. docs/performance.md says what each part is for.

const here = dirname(fileURLToPath(import.meta.url));

/** Packages with a quicker stand-in in this folder. A stand-in still reaches the real one. */
const standIns: Readonly<Record<string, string>> = {
  'string-width': 'string-width.ts',
  '@alcalzone/ansi-tokenize': 'ansi-tokenize.ts',
};

/** Packages that export one function, and are slow to load but seldom called. */
const onDemand = ['wrap-ansi', 'slice-ansi', 'cli-truncate', 'terminal-size'];

/**
 * esbuild copies all that a CommonJS module exports for each file that imports it, which made a
 * hundred copies at start-up. One ES module in front of it makes none.
 */
function facadeOf(path: string): string {
  const names = Object.keys(createRequire(import.meta.url)(path) as object);
  return [
    `const all = require('${path}'); export default all;`,
    ...names.map((name) => `export const ${name} = /* @__PURE__ */ (() => all.${name})();`),
  ].join('\n');
}

const isCommonJs = (path: string): boolean => isBuiltin(path) || /^react($|\/)/.test(path);

export const tuning: Plugin = {
  name: 'tuning',
  setup(builder) {
    const options = builder.initialOptions;
    // With `fetch` in reach, Yoga has Node load its HTTP client just to decode a data URL.
    options.define = { ...options.define, fetch: 'undefined' };
    options.inject = [join(here, 'segmenter.ts')];

    // Commander loads this for subcommands in other files, of which there are none.
    builder.onLoad({ filter: /^node:child_process$/, namespace: 'node' }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, key) => nodeRequire('${path}')[key] });`,
    }));

    builder.onResolve({ filter: /^[@a-z]/ }, ({ path, kind, resolveDir }) => {
      if (resolveDir === here || kind === 'require-call') return undefined;
      if (isCommonJs(path)) return { path, namespace: 'facade' };
      const standIn = standIns[path];
      if (standIn) return { path: join(here, standIn) };
      if (!onDemand.includes(path)) return undefined;
      // Ink has versions of its own, which are found from its folder.
      const suffix = resolveDir.includes('node_modules') ? '?ink' : '';
      return { path, suffix, namespace: 'on-demand', pluginData: resolveDir };
    });
    builder.onLoad({ filter: /^/, namespace: 'facade' }, ({ path }) => ({
      contents: facadeOf(path),
      resolveDir: here,
    }));
    builder.onLoad({ filter: /^/, namespace: 'on-demand' }, ({ path, pluginData }) => ({
      contents: `let real; export default (...given) => (real ??= require('${path}').default)(...given);`,
      resolveDir: pluginData as string,
    }));
  },
};
