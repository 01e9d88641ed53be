import { statSync } from 'node:fs';
import type { Sharp } from 'sharp';
import { limits } from '../config.js';
import { once } from '../memoise.js';
import { causeOf } from '../problem.js';
import { readRegularFile, readStart } from '../system/read-file.js';
import { brandsLength, decodeHeic, isHeic } from './heic.js';
import type { Raster } from './raster.js';

// The only file that uses sharp. That is an optional dependency, and is loaded when first needed.

/** Why a picture cannot be used. The catalogues say what to do about each. */
export type ImageFault =
  | 'damaged'
  | 'noHeicDecoder'
  | 'oddName'
  | 'outOfMemory'
  | 'tooManyBytes'
  | 'tooManyPixels'
  | 'unreadable';

const mostPixels = limits.pictureMegapixels * 1_000_000;
/** A copy is sharp on the largest card, and takes some tens of kilobytes. */
const copySide = 640;
const decoders = ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif', 'Tiff', 'Svg'].map(
  (format) => `VipsForeignLoad${format}`,
);
/** Beyond this many pixels, or as HEIC, a picture takes hundreds of megabytes to decode. */
const heavyPixels = 30_000_000;
const lackOfMemory = /memory|alloc/i;
/** What Node puts in a file's name for bytes that are not UTF-8. */
const unknownCharacter = '\ufffd';

const loadSharp = once(async () => {
  const { default: sharp } = await import('sharp');
  // A file goes by its contents and not its name, and no other format is to be parsed.
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: decoders });
  sharp.cache(false);
  return sharp;
});

export function canReadImages(): Promise<boolean> {
  return loadSharp().then(
    () => true,
    () => false,
  );
}

/** A picture file's bytes, once it has passed every check that needs no decoder. */
export function readImage(
  path: string,
  heicDecoder: () => string | undefined,
): Buffer | ImageFault {
  try {
    const stats = statSync(path);
    if (stats.size > limits.pictureMegabytes * 1_000_000) return 'tooManyBytes';
    if (stats.isFile() && isHeic(readStart(path, brandsLength)) && !heicDecoder()) {
      return 'noHeicDecoder';
    }
    return readRegularFile(path, limits.pictureMegabytes);
  } catch {
    return path.includes(unknownCharacter) ? 'oddName' : 'unreadable';
  }
}

let lastHeavyWork: Promise<unknown> = Promise.resolve();

function oneAtATime<T>(work: () => Promise<T>): Promise<T> {
  const done = lastHeavyWork.then(work);
  lastHeavyWork = done.catch(() => undefined);
  return done;
}

function shrunk(image: Sharp, isDrawnAtAnySize = false): Promise<Buffer> {
  const fit = { fit: 'inside', withoutEnlargement: !isDrawnAtAnySize } as const;
  return image.autoOrient().resize(copySide, copySide, fit).webp({ effort: 1 }).toBuffer();
}

async function copyOfHeic(
  bytes: Buffer,
  decoder: string,
  signal: AbortSignal,
): Promise<Buffer | ImageFault> {
  signal.throwIfAborted();
  const decoded = await decodeHeic(decoder, bytes, mostPixels, signal);
  if (typeof decoded === 'string') return decoded;
  const { width, height, pixels } = decoded;
  const sharp = await loadSharp();
  return shrunk(sharp(pixels, { raw: { width, height, channels: 4 }, limitInputPixels: false }));
}

async function copyOfOther(bytes: Buffer): Promise<Buffer | ImageFault> {
  const sharp = await loadSharp();
  // Many cameras' files draw warnings, and are sound.
  const image = sharp(bytes, { failOn: 'error', limitInputPixels: false });
  const { width, height, format } = await image.metadata();
  if (width * height > mostPixels) return 'tooManyPixels';
  const work = (): Promise<Buffer> => shrunk(image, format === 'svg');
  return width * height > heavyPixels ? oneAtATime(work) : work();
}

/** Upright, small, and without its metadata. */
export async function smallCopyOf(
  bytes: Buffer,
  heicDecoder: () => string | undefined,
  signal: AbortSignal,
): Promise<Buffer | ImageFault> {
  const decoder = isHeic(bytes) && heicDecoder();
  try {
    return await (decoder
      ? oneAtATime(() => copyOfHeic(bytes, decoder, signal))
      : copyOfOther(bytes));
  } catch (error) {
    return lackOfMemory.test(causeOf(error)) ? 'outOfMemory' : 'damaged';
  }
}

export async function decodeCopy(bytes: Buffer): Promise<Raster> {
  const sharp = await loadSharp();
  const image = sharp(bytes, { limitInputPixels: copySide ** 2 })
    .toColourspace('srgb')
    .ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: data };
}
