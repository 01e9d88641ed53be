import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { SaveFile } from '../saves/autosave.js';
import { pictureIdLength } from '../saves/record-format.js';
import { readRegularFile } from '../system/read-file.js';
import { decodeCopy, type ImageFault, type Raster, readImage, smallCopyOf } from './decoding.js';

/** One small copy of each picture that has been dealt, so that a game outlives its folder. */
export interface PictureCopies {
  /** Gives the ID of the file's copy. Two files with the same contents have one ID. */
  add(path: string): Promise<{ readonly picture: string } | ImageFault>;
  /** Nothing where the copy is missing or damaged, or sharp is not installed. */
  read(id: string): Promise<Raster | undefined>;
}

export function createPictureCopies(home: string, saveFile: SaveFile): PictureCopies {
  const pathOf = (id: string): string => join(home, 'pictures', `${id}.webp`);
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
    async add(path) {
      const bytes = await readImage(path);
      if (typeof bytes === 'string') return bytes;
      const picture = createHash('sha256').update(bytes).digest('hex').slice(0, pictureIdLength);
      if (await read(picture)) return { picture };
      const copy = await smallCopyOf(bytes);
      if (!copy) return 'damaged';
      keep(picture, copy);
      return { picture };
    },
  };
}
