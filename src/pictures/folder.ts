import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Deck, deckNameOf } from '../decks/deck.js';
import { twins } from '../decks/kinds.js';
import { ownDeck } from '../decks/own-deck.js';
import type { Face } from '../engine/deal.js';
import { failedOn, unusable } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import { createPictureFiles, namesPicture, pictureName } from './picture-files.js';

/** The names of a folder's picture files, in an order that is the same on every machine. */
export function picturesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
      .map(({ name }) => name)
      .filter(namesPicture)
      .sort();
  } catch (error) {
    throw failedOn(folder, error);
  }
}

/** Files that differ only in their ending keep it, so that they can be told apart by ear. */
export function folderFaces(folder: string): Face[] {
  const files = picturesIn(folder);
  const counts = new Map<string, number>();
  for (const name of files.map(pictureName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return files.map((text) => {
    const name = pictureName(text);
    return { text, name: counts.get(name) === 1 ? name : safeLine(text) };
  });
}

/** A pair for each picture in the folder. */
export function folderDeck(folder: string): Deck {
  const pairs = folderFaces(folder).map(twins);
  if (pairs.length === 0) {
    throw unusable(folder, 'it holds no JPEG, PNG, WebP or GIF pictures', 'no-pictures');
  }
  const label = {
    name: deckNameOf(resolve(folder)),
    source: 'folder',
    choice: { deck: folder },
    contents: pairs,
  } as const;
  return ownDeck(label, pairs, createPictureFiles(resolve(folder), false));
}
