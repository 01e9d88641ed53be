import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { limits } from '../config.js';
import type { SaveFile } from '../saves/autosave.js';
import { ifPossible } from '../saves/folders.js';
import { pictureIdLength } from '../saves/record-format.js';
import { readRegularFile, readStart } from '../system/read-file.js';
import type { Decode } from './decoders.js';
import { brandsLength, decodeCopy, type ImageFault, isHeic } from './decoding.js';
import type { Raster } from './raster.js';

/** A picture file's small copy, and its ID. Two files with the same contents have one ID. */
export interface Copy {
  readonly picture: string;
  readonly bytes: Buffer;
}

/** One small copy of each picture that has been dealt is stored, so that a game outlives its folder. */
export interface PictureCopies {
  /** The stored copy, or else a new one. It rejects as soon as it is stopped. */
  copyOf(path: string, signal: AbortSignal): Promise<Copy | ImageFault>;
  /** Lets it be read in this run, and stores nothing. */
  hold(copy: Copy): void;
  store(picture: string): void;
  /** Whether any has yet to reach the disk. */
  hasUnwritten(): boolean;
  /** Nothing where the copy is missing or damaged, or sharp is not installed. */
  read(picture: string): Promise<Raster | undefined>;
}

/** What Node puts in a file's name for bytes that are not UTF-8. */
const unknownCharacter = '\ufffd';

async function idOf(path: string, signal: AbortSignal): Promise<{ picture: string } | ImageFault> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return 'unreadable';
    if (stats.size > limits.pictureMegabytes * 1_000_000) return 'tooManyBytes';
    const hash = createHash('sha256');
    // Copies of HEIC files that were stored under the plain hash have dull colours.
    if (isHeic(readStart(path, brandsLength))) hash.update('sRGB');
    // Given the signal, each stream would listen to it, and Node warns of more than ten listeners.
    for await (const piece of createReadStream(path)) {
      signal.throwIfAborted();
      hash.update(piece as Buffer);
    }
    return { picture: hash.digest('hex').slice(0, pictureIdLength) };
  } catch {
    signal.throwIfAborted();
    return path.includes(unknownCharacter) ? 'oddName' : 'unreadable';
  }
}

export function createPictureCopies(
  home: string,
  decode: Decode,
  saveFile: SaveFile,
): PictureCopies {
  const pathOf = (picture: string): string => join(home, 'pictures', `${picture}.webp`);
  const held = new Map<string, Buffer>();
  const unwritten = new Set<string>();
  /** A picture that is too slow is not waited for twice. */
  const tooSlow = new Set<string>();

  const storedBytes = (picture: string): Buffer | undefined =>
    ifPossible(() => readRegularFile(pathOf(picture)));
  const bytesOf = (picture: string): Buffer | undefined =>
    held.get(picture) ?? storedBytes(picture);
  const decoded = async (bytes: Buffer | undefined): Promise<Raster | undefined> =>
    bytes && decodeCopy(bytes).catch(() => undefined);

  return {
    async copyOf(path, signal) {
      const id = await idOf(path, signal);
      if (typeof id === 'string') return id;
      const { picture } = id;
      if (tooSlow.has(picture)) return 'tooSlow';
      const known = bytesOf(picture);
      const bytes = known && (await decoded(known)) ? known : await decode(path, signal);
      if (bytes === 'tooSlow') tooSlow.add(picture);
      return typeof bytes === 'string' ? bytes : { picture, bytes };
    },
    hold: ({ picture, bytes }) => void held.set(picture, bytes),
    store(picture) {
      const bytes = held.get(picture);
      if (!bytes || unwritten.has(picture) || storedBytes(picture)?.equals(bytes)) return;
      unwritten.add(picture);
      saveFile(
        pathOf(picture),
        () => bytes,
        (worked) => worked && unwritten.delete(picture),
      );
    },
    hasUnwritten: () => unwritten.size > 0,
    read: (picture) => decoded(bytesOf(picture)),
  };
}
