import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { animals, avatars, food } from '../../decks/emoji.js';
import type { Artwork } from '../terminal/canvas.js';

/** The build stores each built-in picture as this many pixels square, deflated. */
export const storedSide = 384;

/** The pictures that stand for something, and are on no card. */
export const emblems = { crown: '👑', trophy: '🏆', again: '🔄' } as const;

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
