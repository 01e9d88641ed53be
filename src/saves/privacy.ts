import { chmodSync, lstatSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readRegularFile } from '../system/read-file.js';
import { ifPossible } from './folders.js';

// What the game keeps is its owner's alone: it has names, answers and copies of photographs.

export const privateFile = 0o600;
export const privateFolder = 0o700;
const forOthers = 0o077;

type OwnFileTest = (path: string) => boolean;

/** A write that was cut off leaves a file with more at the end of its name. */
const named =
  (pattern: RegExp): OwnFileTest =>
  (path) =>
    pattern.test(basename(path));

/** Anybody may keep files of such a name, so it goes by its contents too. */
const holding =
  (name: RegExp, contents: RegExp): OwnFileTest =>
  (path) =>
    named(name)(path) && ifPossible(() => contents.test(readRegularFile(path).toString())) === true;

const isRecord = named(/^\w{8}-\w{4}\.(\w+\.)?json/);
const isSettings = holding(/^settings\.json(\.tmp-\w+)?$/, /"memory-settings"/);

/** By folder, how the game's files are told from others. */
const ownFiles: Readonly<Record<string, OwnFileTest>> = {
  finished: isRecord,
  unfinished: isRecord,
  words: isRecord,
  lists: holding(/\.txt(\.tmp-\w+)?$/, /^$|\t/),
  pictures: named(/^[\da-f]{32}\.webp/),
  open: named(/^\w{8}-\w{4}\.\d+$/),
};

/** A link does not count, since what it leads to may be anybody's. */
function isOpen(path: string): boolean {
  const stats = ifPossible(() => lstatSync(path));
  return stats !== undefined && !stats.isSymbolicLink() && (stats.mode & forOthers) !== 0;
}

function close(path: string): void {
  if (isOpen(path)) ifPossible(() => chmodSync(path, lstatSync(path).mode & privateFolder));
}

function pathsIn(folder: string): string[] {
  return (ifPossible(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));
}

/** The folder is closed last, so that one that is closed need not be looked into again. */
function closeFolder(folder: string, isOwn: OwnFileTest, hasPlayed: boolean): void {
  if (!isOpen(folder)) return;
  const paths = pathsIn(folder);
  const own = paths.filter(isOwn);
  own.forEach(close);
  // In a home that is shared with other things, `pictures` may be the player's own folder.
  if (paths.length === 0 ? hasPlayed : 2 * own.length >= paths.length) close(folder);
}

/** Closes what earlier releases left open to every account. A home that the player chose stays as it is. */
export function closeHome(home: string, isChosen: boolean): void {
  // Windows has no such modes, and keeps each account's folders to itself.
  if (process.platform === 'win32') return;
  const settings = pathsIn(home).filter(isSettings);
  settings.forEach(close);
  for (const [name, isOwn] of Object.entries(ownFiles)) {
    closeFolder(join(home, name), isOwn, settings.length > 0);
  }
  if (!isChosen) close(home);
}
