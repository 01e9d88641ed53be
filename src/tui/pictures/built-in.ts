import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { animals, avatars, emblems, food } from '../../decks/emoji.js';
import type { Artwork } from '../terminal/canvas.js';
import type { ColourDepth } from '../terminal/colours.js';

/** The build stores each built-in picture as this many pixels square, deflated. */
export const storedSide = 384;

export const builtInPictures: ReadonlySet<string> = new Set(
  [animals, food, avatars, emblems].flatMap((pictures) => Object.values(pictures)),
);

export function storedPath(emoji: string): string {
  return join('dist', 'pictures', `${emoji.codePointAt(0)?.toString(16)}.rgba`);
}

export function readBuiltIn(installFolder: string, emoji: string): Artwork {
  const stored = readFileSync(join(installFolder, storedPath(emoji)));
  const pixels = inflateSync(stored, { chunkSize: 4 * storedSide ** 2 });
  return { width: storedSide, height: storedSide, pixels, fillsCard: false };
}

export function storedBlocksPath(depth: ColourDepth): string {
  return join('dist', 'pictures', `blocks-${depth}.json`);
}

/** The rows of the views that the build has worked out, by their keys. */
export function readStoredBlocks(
  installFolder: string,
  depth: ColourDepth,
): Record<string, string[]> {
  return JSON.parse(readFileSync(join(installFolder, storedBlocksPath(depth)), 'utf8')) as Record<
    string,
    string[]
  >;
}
