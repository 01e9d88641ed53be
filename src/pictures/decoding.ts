import { statSync } from 'node:fs';
import type { Sharp } from 'sharp';
import { limits } from '../config.js';
import { once } from '../once.js';
import { readRegularFile } from '../system/read-file.js';

// The only file that uses sharp. That is an optional dependency, and is loaded when first needed.

/** Why a picture cannot be used. The catalogues say what to do about each. */
export type ImageFault = 'damaged' | 'heic' | 'tooManyBytes' | 'tooManyPixels' | 'unreadable';

/** Pixels in rows, each of red, green, blue and opacity. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

const mostPixels = limits.pictureMegapixels * 1_000_000;
/** A copy is sharp on the largest card, and takes some tens of kilobytes. */
const copySide = 640;
const decoders = ['Jpeg', 'Png', 'Webp', 'Nsgif'].map((format) => `VipsForeignLoad${format}`);
const heicEnding = /\.hei[cf]$/i;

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

async function opened(bytes: Buffer): Promise<Sharp> {
  const sharp = await loadSharp();
  // Many cameras' files draw warnings, and are sound.
  return sharp(bytes, { failOn: 'error', limitInputPixels: false });
}

async function faultInHeader(bytes: Buffer): Promise<ImageFault | undefined> {
  if (bytes.toString('latin1', 4, 8) === 'ftyp') return 'heic';
  try {
    const { width, height } = await (await opened(bytes)).metadata();
    return width * height > mostPixels ? 'tooManyPixels' : undefined;
  } catch {
    return 'damaged';
  }
}

/** A picture file's bytes, once it has passed every check that needs no decoding. */
export async function readImage(path: string): Promise<Buffer | ImageFault> {
  if (heicEnding.test(path)) return 'heic';
  try {
    if (statSync(path).size > limits.pictureMegabytes * 1_000_000) return 'tooManyBytes';
    const bytes = readRegularFile(path, limits.pictureMegabytes);
    return (await faultInHeader(bytes)) ?? bytes;
  } catch {
    return 'unreadable';
  }
}

/** Upright, small, and without its metadata. Nothing where it turns out to be damaged. */
export async function smallCopyOf(bytes: Buffer): Promise<Buffer | undefined> {
  const image = (await opened(bytes)).autoOrient();
  const small = image.resize(copySide, copySide, { fit: 'inside', withoutEnlargement: true });
  return small
    .webp({ effort: 1 })
    .toBuffer()
    .catch(() => undefined);
}

export async function decodeCopy(bytes: Buffer): Promise<Raster> {
  const sharp = await loadSharp();
  const image = sharp(bytes, { limitInputPixels: copySide ** 2 })
    .toColourspace('srgb')
    .ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: data };
}
