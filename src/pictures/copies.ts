import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { ReadPicture } from '../decks/deck.js';
import { once } from '../memoise.js';
import type { SaveFile } from '../saves/autosave.js';
import { pictureIdLength } from '../saves/record-format.js';
import { readRegularFile } from '../system/read-file.js';
import { decodeCopy, type ImageFault, readImage, smallCopyOf } from './decoding.js';
import { findHeicDecoder } from './heic.js';
import { type Raster, thumbnailOf } from './raster.js';

/** One small copy of each picture that has been dealt, so that a game outlives its folder. */
export interface PictureCopies {
  /** Gives the ID of the file's copy. Two files with the same contents have one ID. */
  add(path: string, signal: AbortSignal): Promise<ReadPicture | ImageFault>;
  /** Whether any has yet to reach the disk. */
  hasUnwritten(): boolean;
  /** Nothing where the copy is missing or damaged, or sharp is not installed. */
  read(id: string): Promise<Raster | undefined>;
}

export function createPictureCopies(
  home: string,
  installFolder: string,
  saveFile: SaveFile,
): PictureCopies {
  const pathOf = (id: string): string => join(home, 'pictures', `${id}.webp`);
  const heicDecoder = once(() => findHeicDecoder(installFolder));
  /** Those that are not on disk yet. */
  const unwritten = new Map<string, Buffer>();

  function keep(id: string, copy: Buffer): void {
    unwritten.set(id, copy);
    saveFile(
      pathOf(id),
      () => copy,
      (worked) => worked && unwritten.delete(id),
    );
  }

  async function read(id: string): Promise<Raster | undefined> {
    try {
      return await decodeCopy(unwritten.get(id) ?? readRegularFile(pathOf(id)));
    } catch {
      return undefined;
    }
  }

  return {
    read,
    hasUnwritten: () => unwritten.size > 0,
    async add(path, signal) {
      const bytes = readImage(path, heicDecoder);
      if (typeof bytes === 'string') return bytes;
      const picture = createHash('sha256').update(bytes).digest('hex').slice(0, pictureIdLength);
      const kept = await read(picture);
      if (kept) return { picture, thumbnail: thumbnailOf(kept) };
      const copy = await smallCopyOf(bytes, heicDecoder, signal);
      if (typeof copy === 'string') return copy;
      keep(picture, copy);
      return { picture, thumbnail: thumbnailOf(await decodeCopy(copy)) };
    },
  };
}
