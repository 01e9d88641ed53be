import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as cli from '../cli/main.js';
import { readCodeCache, writeCodeCache } from './code-cache.js';

// The installed command. It runs the bundles that scripts/build.ts makes, through V8's code cache.

/** A bundle is one function, which gives its exports. */
type Bundle = (nodeRequire: NodeJS.Require, load: typeof loadBundle) => Promise<unknown>;

/** By then the first screen is drawn, and a cache takes in all the code that this needed. */
const settlingDelay = 400;

const loaded = new Map<string, { script: Script; source: Buffer; exports: Promise<unknown> }>();
let isCacheDue = false;

/** Beside the program, or for one that is installed read-only, in the user's cache folder. */
const cacheFolders = [join(__dirname, 'cache')];

function cachePaths(name: string): string[] {
  return cacheFolders.map((folder) =>
    join(folder, `${name}-${process.version}-${process.arch}.v8`),
  );
}

/** All of them, since a bundle cached by a short command lacks the code that a game runs. */
function writeCaches(): void {
  if (!isCacheDue) return;
  isCacheDue = false;
  for (const [name, { script, source }] of loaded) {
    writeCodeCache(cachePaths(name), source, script.createCachedData());
  }
}

function loadBundle(name: string): Promise<unknown> {
  const known = loaded.get(name);
  if (known) return known.exports;
  const filename = join(__dirname, `${name}.js`);
  const source = readFileSync(filename);
  const cachedData = readCodeCache(cachePaths(name), source);
  const script = new Script(source.toString(), { filename, cachedData });
  isCacheDue ||= !cachedData || script.cachedDataRejected === true;
  if (name === 'tui') setTimeout(writeCaches, settlingDelay).unref();
  const exports = (script.runInThisContext() as Bundle)(require, loadBundle);
  loaded.set(name, { script, source, exports });
  return exports;
}

// With DEV=true, Ink would look for developer tools that the bundles do not hold.
delete process.env.DEV;
process.on('exit', writeCaches);
// It asks for the home folder as it loads, and a container's user may have none.
void import('env-paths')
  .then(({ default: envPaths }) => cacheFolders.push(envPaths('memory-tui', { suffix: '' }).cache))
  .catch(() => undefined)
  .then(() => loadBundle('cli'))
  .then((exports) => (exports as typeof cli).main(process.argv.slice(2)));
