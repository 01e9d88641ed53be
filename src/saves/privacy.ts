import { chmodSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readRegularFile } from '../system/read-file.js';
import { ifPossible, namesIn } from './folders.js';

// What the game keeps is its owner's alone: it has names, answers and copies of photographs.

export const privateFile = 0o600;
export const privateFolder = 0o700;
const forOthers = 0o077;

/** By folder, the names that the game gives its files. A write that was cut off leaves one with more at its end. */
const gameNames: Readonly<Record<string, RegExp>> = {
  finished: /^\w{8}-\w{4}\.(\w+\.)?json/,
  unfinished: /^\w{8}-\w{4}\.(\w+\.)?json/,
  words: /^\w{8}-\w{4}\.json/,
  lists: /\.txt(\.tmp-\w+)?$/,
  pictures: /^[\da-f]{32}\.webp/,
  open: /^\w{8}-\w{4}\.\d+$/,
};

const settingsName = /^settings\.json(\.tmp-\w+)?$/;

function isOpen(path: string): boolean {
  return ((lstatSync(path, { throwIfNoEntry: false })?.mode ?? 0) & forOthers) !== 0;
}

/** A link is left alone, since what it leads to may be anybody's. */
function close(path: string): void {
  const stats = lstatSync(path);
  if (!stats.isSymbolicLink()) chmodSync(path, stats.mode & privateFolder);
}

/** The folder is closed last, so that one that is closed need not be looked into again. */
function closeFolder(folder: string, gameName: RegExp): void {
  if (!isOpen(folder)) return;
  const names = readdirSync(folder);
  const own = names.filter((name) => gameName.test(name));
  for (const name of own) ifPossible(() => close(join(folder, name)));
  // In a home that is shared with other things, `pictures` may be the player's own folder.
  if (2 * own.length >= names.length) close(folder);
}

function closeSettings(home: string): void {
  const paths = namesIn(home)
    .filter((name) => settingsName.test(name))
    .map((name) => join(home, name));
  for (const path of paths.filter(isOpen)) {
    if (readRegularFile(path).includes('"memory-settings"')) close(path);
  }
}

/** Closes what earlier releases left open to every account. A home that the player chose stays as it is. */
export function closeHome(home: string, isChosen: boolean): void {
  // Windows has no such modes, and keeps each account's folders to itself.
  if (process.platform === 'win32') return;
  for (const [name, gameName] of Object.entries(gameNames)) {
    ifPossible(() => closeFolder(join(home, name), gameName));
  }
  ifPossible(() => closeSettings(home));
  if (!isChosen) ifPossible(() => isOpen(home) && close(home));
}
