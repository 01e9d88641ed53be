import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as cli from '../cli/main.js';
import { readCodeCache, writeCodeCache } from './code-cache.js';
import { nodeComplaint } from './node-version.js';
import { leaveDeletedFolder } from './working-folder.js';

// The installed command. It runs the bundles that scripts/build.ts makes, through V8's code cache.

/** A bundle is one function, which gives its exports. */
type Bundle = (nodeRequire: NodeJS.Require, load: typeof loadBundle) => Promise<unknown>;

/** Milliseconds until the first screen is drawn. A cache made then holds all the code that it ran. */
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

/** Rewrites every bundle's cache, since one made by a short command lacks the code of a game. */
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
  const bundle = script.runInThisContext() as Bundle;
  const exports = bundle(require, loadBundle);
  loaded.set(name, { script, source, exports });
  return exports;
}

async function start(): Promise<void> {
  leaveDeletedFolder();
  try {
    const { default: envPaths } = await import('env-paths');
    cacheFolders.push(envPaths('memory-tui', { suffix: '' }).cache);
  } catch {
    // `env-paths` asks for the home folder as it loads, and a container's user may have none.
  }
  const { main } = (await loadBundle('cli')) as typeof cli;
  await main(process.argv.slice(2));
}

// With DEV=true, Ink would look for developer tools that the bundles do not hold.
delete process.env.DEV;
process.on('exit', writeCaches);
const complaint = nodeComplaint(process.versions.node);
if (complaint) {
  console.error(complaint);
  process.exitCode = 1;
} else {
  void start();
}
