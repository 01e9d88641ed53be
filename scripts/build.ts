import { rmSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { languageCodes } from '../src/messages/wording.js';
import { writeLicences } from './licences.js';
import { writePictures } from './pictures.js';
import { tuning } from './tuning/plugin.js';

const translations = languageCodes
  .filter((code) => code !== 'en')
  .map((code) => [code, resolve(`src/messages/catalogues/${code}.ts`)]);

/** Each is a file of its own, so that a command loads no code that it does not run. */
const bundles: Readonly<Record<string, string>> = {
  cli: resolve('src/cli/main.ts'),
  tui: resolve('src/tui/run.tsx'),
  ...Object.fromEntries(translations),
  'deck-reader': resolve('src/lists/reader/read.ts'),
  encodings: resolve('src/lists/reader/detector.ts'),
  html: resolve('src/lists/reader/html.ts'),
  workbook: resolve('src/lists/reader/workbook.ts'),
};

/** As CommonJS, all of a module's names would be copied at each launch for every file that imports it. */
function namedExportsOf(path: string): string {
  const names = Object.keys(createRequire(import.meta.url)(path) as object);
  const lines = names.map(
    (name, index) =>
      `const e${index} = /* @__PURE__ */ (() => all.${name})(); export { e${index} as ${name} };`,
  );
  return [`const all = nodeRequire(${JSON.stringify(path)}); export default all;`, ...lines].join(
    '\n',
  );
}

/**
 * Node 20 has no code cache for ES modules, and Ink's top-level awaits rule out CommonJS. So a
 * bundle is the body of an async function, which src/launch/memory.ts compiles and calls. This
 * turns what would be left of `import` into calls of that function's two parameters.
 */
const asFunctionBody: Plugin = {
  name: 'as-function-body',
  setup(builder) {
    const anyPath = /^/;
    builder.onResolve({ filter: anyPath }, ({ path, kind, resolveDir }) => {
      // sharp has native code, and so stays a package of its own.
      if (isBuiltin(path) || path === 'sharp') return { path, namespace: 'node' };
      // An import names `run.js` where the source is `run.ts` or `run.tsx`.
      const stem = resolve(resolveDir, path).replace(/\.js$/, '.');
      const name = Object.keys(bundles).find((key) => bundles[key]?.startsWith(stem));
      return kind === 'dynamic-import' && name ? { path: name, namespace: 'bundle' } : undefined;
    });
    builder.onLoad({ filter: anyPath, namespace: 'node' }, ({ path }) => ({
      contents: isBuiltin(path)
        ? namedExportsOf(path)
        : `module.exports = nodeRequire(${JSON.stringify(path)});`,
    }));
    // `import()` waits for a module that has a `then`, and gives what that settles with.
    builder.onLoad({ filter: anyPath, namespace: 'bundle' }, ({ path }) => ({
      contents: `export const then = (...to) => loadBundle(${JSON.stringify(path)}).then(...to);`,
    }));
  },
};

/**
 * Ink imports `react-devtools-core` and `ws` in development, and they are not installed. With
 * `when-exit`, `atomically` would answer a signal by deleting the save under way and killing the
 * process; src/cli/stop.ts finishes that save instead.
 */
const leftOut: Plugin = {
  name: 'left-out',
  setup(builder) {
    const filter = /^(react-devtools-core|ws|when-exit)$/;
    builder.onResolve({ filter }, ({ path }) => ({ path, namespace: 'absent' }));
    builder.onLoad({ filter, namespace: 'absent' }, () => ({
      contents: 'export default () => {};',
    }));
  },
};

const common = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  metafile: true,
  logLevel: 'warning',
} as const satisfies BuildOptions;

async function buildBundle([name, entry]: [string, string]): Promise<Metafile> {
  const { metafile } = await build({
    ...common,
    stdin: {
      contents: `import * as all from ${JSON.stringify(entry)}; bundleExports = { ...all };`,
      resolveDir: '.',
    },
    outfile: `dist/${name}.js`,
    format: 'esm',
    minify: true,
    legalComments: 'none',
    banner: { js: '(async (nodeRequire, loadBundle) => { "use strict"; let bundleExports;' },
    footer: { js: 'return bundleExports; })' },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': '""' },
    plugins: [tuning, leftOut, asFunctionBody],
  });
  return metafile;
}

rmSync('dist', { recursive: true, force: true });
const launcher = await build({
  ...common,
  entryPoints: ['src/launch/memory.ts'],
  outfile: 'dist/memory.cjs',
  format: 'cjs',
  // A Node that is too old for the game must still get as far as being told so.
  target: 'node10',
  banner: { js: '#!/usr/bin/env node' },
});
await build({
  ...common,
  entryPoints: ['src/launch/decoder.ts'],
  outfile: 'dist/decoder.cjs',
  format: 'cjs',
  packages: 'external',
});
const built = await Promise.all(Object.entries(bundles).map(buildBundle));
writePictures();
writeLicences([launcher.metafile, ...built], 'dist/third-party-licences.txt');
