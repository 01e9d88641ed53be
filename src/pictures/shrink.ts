import { crc32, deflateSync } from 'node:zlib';
import type heicDecode from 'heic-decode';
import type { Metadata, Sharp } from 'sharp';
import { at } from '../arrays.js';
import { limits } from '../config.js';
import { causeOf } from '../problem.js';
import { readRegularFile } from '../system/read-file.js';
import { copySide, type ImageFault, isHeic, loadSharp } from './decoding.js';

// Makes a picture's small copy. This runs in a process of its own, since it cannot be interrupted.

export interface Job {
  readonly path: string;
  /** No other picture is being decoded, so all the memory is for this one. */
  readonly isAlone: boolean;
}

export type Outcome = Buffer | ImageFault | 'needsToBeAlone';

/** The megapixels that half of the decoders' memory holds. A phone's usual picture has 12. */
const besideAnother = { decodedWhole: 13, inStrips: 50 };
const lackOfMemory = /memory|alloc/i;

function shrunk(image: Sharp, isDrawnAtAnySize = false): Sharp {
  const fit = { fit: 'inside', withoutEnlargement: !isDrawnAtAnySize } as const;
  return image.autoOrient().resize(copySide, copySide, fit);
}

/** The signature and the header. */
const pngStart = 33;

/** sharp applies a colour profile only where that is part of a file. */
function pngWithProfile(png: Buffer, profile: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.from('iCCPicc\0\0'), deflateSync(profile)]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(chunk.length - 'iCCP'.length);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(chunk));
  return Buffer.concat([
    png.subarray(0, pngStart),
    length,
    chunk,
    checksum,
    png.subarray(pngStart),
  ]);
}

/** How a HEIC file that has no profile says that its colours are Display P3. */
const statesP3 = Buffer.from('colrnclx\0\x0c');

async function p3Profile(): Promise<Buffer | undefined> {
  const sharp = await loadSharp();
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: 'black' } });
  return (await sharp(await dot.withIccProfile('p3').png().toBuffer()).metadata()).icc;
}

type Images = Awaited<ReturnType<typeof heicDecode.all>>;

/** sharp reads what a HEIC file says of itself, and heic-decode its pixels, which come upright. */
async function fromHeic(
  buffer: Buffer,
  { pagePrimary = 0, icc }: Metadata,
): Promise<Sharp | ImageFault> {
  const sharp = await loadSharp();
  const decoder = await import('heic-decode').catch(() => undefined);
  if (!decoder) return 'noHeicDecoder';
  // Its types lack `dispose`, without which it would keep every file that it has read.
  const images = (await decoder.default.all({ buffer })) as Images & { dispose(): void };
  const { width, height, data } = await at(images, pagePrimary)
    .decode()
    .finally(() => images.dispose());
  const whole = sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels: false });
  const png = await shrunk(whole).png({ compressionLevel: 0 }).toBuffer();
  const profile = icc ?? (buffer.includes(statesP3) ? await p3Profile() : undefined);
  return sharp(profile ? pngWithProfile(png, profile) : png, { failOn: 'error' });
}

async function copyOf({ path, isAlone }: Job): Promise<Outcome> {
  const sharp = await loadSharp();
  const bytes = readRegularFile(path, limits.pictureMegabytes);
  const isPhones = isHeic(bytes);
  // Many cameras' files draw warnings, and are sound. A phone's has more tiles than libheif expects.
  const image = sharp(bytes, { failOn: 'error', limitInputPixels: false, unlimited: isPhones });
  const metadata = await image.metadata();
  const isDrawing = metadata.format === 'svg';
  const megapixels = isDrawing ? 0 : (metadata.width * metadata.height) / 1_000_000;
  if (megapixels > limits.pictureMegapixels) return 'tooManyPixels';
  const way = metadata.format === 'heif' || metadata.isProgressive ? 'decodedWhole' : 'inStrips';
  if (!isAlone && megapixels > besideAnother[way]) return 'needsToBeAlone';
  const small = isPhones ? await fromHeic(bytes, metadata) : shrunk(image, isDrawing);
  return typeof small === 'string' ? small : small.webp({ effort: 1 }).toBuffer();
}

/** Upright, small, in sRGB and without its metadata. */
export function shrink(job: Job): Promise<Outcome> {
  return copyOf(job).catch((error: unknown) =>
    lackOfMemory.test(causeOf(error)) ? 'outOfMemory' : 'damaged',
  );
}
