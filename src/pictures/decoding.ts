import { once } from '../memoise.js';
import type { Raster } from './raster.js';

// The only file that loads sharp. That is an optional dependency, and is loaded when first needed.

/** Why a picture cannot be used. The catalogues say what to do about each. */
export type ImageFault =
  | 'damaged'
  | 'noHeicDecoder'
  | 'oddName'
  | 'outOfMemory'
  | 'tooManyBytes'
  | 'tooManyPixels'
  | 'tooSlow'
  | 'unreadable';

/** A copy is sharp on the largest card, and takes some tens of kilobytes. */
export const copySide = 640;

const decoders = ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif', 'Tiff', 'Svg'].map(
  (format) => `VipsForeignLoad${format}`,
);

export const loadSharp = once(async () => {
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

/** The bytes in which a file names its brands. */
export const brandsLength = 32;
const heicBrands = /^.{4}ftyp(?!.*avi[fs])(?:hei[cx]|hev[cx]|m[is]f1)/s;

export function isHeic(start: Buffer): boolean {
  return heicBrands.test(start.toString('latin1', 0, brandsLength));
}

export async function decodeCopy(bytes: Buffer): Promise<Raster> {
  const sharp = await loadSharp();
  const image = sharp(bytes, { limitInputPixels: copySide ** 2 })
    .toColourspace('srgb')
    .ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: data };
}
