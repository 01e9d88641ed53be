import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import envPaths from 'env-paths';
import type * as cli from '../cli/main.js';
import { readCodeCache, writeCodeCache } from './code-cache.js';

// The installed command. It runs the bundles that scripts/build.ts makes, through V8's code cache.

/** A bundle is one function, which gives its exports. */
type Bundle = (nodeRequire: NodeJS.Require, load: typeof loadBundle) => Promise<unknown>;

/** By then the first screen is drawn, and a cache takes in all the code that this needed. */
const settlingDelay = 400;

const loaded = new Map<string, { script: Script; source: Buffer; exports: Promise<unknown> }>();
let isCacheDue = false;
let hasSettled = false;

/** Beside the program, or for one that is installed read-only, in the user's cache folder. */
function cachePaths(name: string): string[] {
  const folders = [join(__dirname, 'cache'), envPaths('memory-tui', { suffix: '' }).cache];
  return folders.map((folder) => join(folder, `${name}-${process.version}-${process.arch}.v8`));
}

/** All of them, since a bundle cached by a short command lacks the code that a game runs. */
function writeCaches(): void {
  if (!isCacheDue || hasSettled) return;
  isCacheDue = false;
  for (const [name, { script, source }] of loaded) {
    writeCodeCache(cachePaths(name), source, script.createCachedData());
  }
}

/**
 * Each of Ink's frames is a burst of short-lived objects, for which V8 would grow its young heap by
 * 25 MB and let the old one fill up between collections.
 */
const smallHeapFlags = '--semi-space-growth-factor=1 --optimize-for-size';

/** The flags come last, as a cache is good only for the flags that it was written under. */
function settleIn(): void {
  writeCaches();
  process.getBuiltinModule('node:v8').setFlagsFromString(smallHeapFlags);
  hasSettled = true;
}

function loadBundle(name: string): Promise<unknown> {
  const known = loaded.get(name);
  if (known) return known.exports;
  const filename = join(__dirname, `${name}.js`);
  const source = readFileSync(filename);
  const cachedData = readCodeCache(cachePaths(name), source);
  const script = new Script(source.toString(), { filename, cachedData });
  isCacheDue ||= !cachedData || script.cachedDataRejected === true;
  if (name === 'tui') setTimeout(settleIn, settlingDelay).unref();
  const exports = (script.runInThisContext() as Bundle)(require, loadBundle);
  loaded.set(name, { script, source, exports });
  return exports;
}

process.on('exit', writeCaches);
void loadBundle('cli').then((exports) => (exports as typeof cli).main(process.argv.slice(2)));
