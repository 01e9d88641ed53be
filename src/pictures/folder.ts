import { type Dirent, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Deck, deckNameOf } from '../decks/deck.js';
import { twins } from '../decks/kinds.js';
import { ownDeck } from '../decks/own-deck.js';
import type { Face } from '../engine/deal.js';
import { failedOn, unusable } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';

/** How many folders down pictures are looked for, as in `2024/July/beach`. */
const deepest = 3;

const pictureEnding = /\.(jpe?g|jpe|jfif|png|webp|gif|hei[cf]|hif|avif|tiff?|svg|bmp|jxl)$/i;

/** What is hidden, and where a NAS, a system or a photo program keeps thumbnails and what was deleted. */
const notThePlayers =
  /^\.|^(@eaDir|@__thumb|@Recycle|@Recently-Snapshot|#recycle|#snapshot|\$RECYCLE\.BIN|__MACOSX|_?thumb(nail)?s)$|\.lrdata$/i;

export function namesPicture(text: string): boolean {
  return pictureEnding.test(text);
}

/** The file's name, without its folders or its ending. */
export function pictureName(path: string): string {
  const file = safeLine(path.split(/[/\\]/).at(-1) ?? '');
  return file.replace(pictureEnding, '').normalize() || file;
}

function entriesIn(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !notThePlayers.test(name),
  );
}

/** The names of a folder's own picture files, in an order that is the same on every machine. */
export function picturesIn(folder: string): string[] {
  try {
    const files = entriesIn(folder).filter((entry) => !entry.isDirectory());
    return files
      .map(({ name }) => name)
      .filter(namesPicture)
      .sort();
  } catch (error) {
    throw failedOn(folder, error);
  }
}

/** The paths of those in the folders under it. One that cannot be opened holds none. */
export function picturesBelow(folder: string, depth = deepest): string[] {
  const under = (name: string): string[] => {
    try {
      const path = join(folder, name);
      const deeper = depth > 1 ? picturesBelow(path, depth - 1) : [];
      return [...picturesIn(path), ...deeper].map((file) => `${name}/${file}`);
    } catch {
      return [];
    }
  };
  const folders = entriesIn(folder).filter((entry) => entry.isDirectory());
  return folders
    .map(({ name }) => name)
    .sort()
    .flatMap(under);
}

/** Files that differ only in their ending keep it, so that they can be told apart by ear. */
export function folderFaces(folder: string): Face[] {
  const own = picturesIn(folder);
  const files = own.length > 0 ? own : picturesBelow(folder);
  const counts = new Map<string, number>();
  for (const name of files.map(pictureName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return files.map((text) => {
    const name = pictureName(text);
    return { text, name: counts.get(name) === 1 ? name : safeLine(text) };
  });
}

/** It has pictures of its own, so those in its folders are not dealt. */
export function leavesSomeOut(folder: string): boolean {
  return picturesIn(folder).length > 0 && picturesBelow(folder, 1).length > 0;
}

/** A pair for each picture in the folder, or where it has none, in the folders under it. */
export function folderDeck(folder: string): Deck {
  const pairs = folderFaces(folder).map(twins);
  if (pairs.length === 0) {
    throw unusable(folder, 'it holds no pictures', 'no-pictures');
  }
  const label = {
    name: deckNameOf(resolve(folder)),
    source: 'folder',
    choice: { deck: folder, isFolder: true },
    contents: pairs,
    folder: { path: resolve(folder), isConfined: false },
  } as const;
  return ownDeck(label, pairs);
}
