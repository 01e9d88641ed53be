import { once as firstEvent } from 'node:events';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Raster } from './raster.js';

// The only file that uses heic-decode, which is optional. It holds its thread for seconds, and never
// gives memory back, so each picture gets a thread of its own that can be ended at any moment.

/** The bytes in which a file names its brands. */
export const brandsLength = 32;
const heicBrands = /^.{4}ftyp(?!.*avi[fs])(?:hei[cx]|hev[cx]|m[is]f1)/s;

export function isHeic(start: Buffer): boolean {
  return heicBrands.test(start.toString('latin1', 0, brandsLength));
}

/** The decoder's file, where it is installed. */
export function findHeicDecoder(installFolder: string): string | undefined {
  try {
    return createRequire(resolve(installFolder, 'package.json')).resolve('heic-decode');
  } catch {
    return undefined;
  }
}

const workerCode = `
  const { parentPort, workerData: { decoder, buffer, mostPixels } } = require('node:worker_threads');
  require(decoder).all({ buffer }).then(async ([image]) => {
    if (image.width * image.height > mostPixels) return parentPort.postMessage('tooManyPixels');
    const { width, height, data } = await image.decode();
    parentPort.postMessage({ width, height, pixels: data }, [data.buffer]);
  });`;

/** The picture comes upright. This throws where it is damaged, or once it is stopped. */
export async function decodeHeic(
  decoder: string,
  buffer: Buffer,
  mostPixels: number,
  signal: AbortSignal,
): Promise<Raster | 'tooManyPixels'> {
  // The decoder prints its complaints, which must not reach the screen.
  const worker = new Worker(workerCode, {
    eval: true,
    workerData: { decoder, buffer, mostPixels },
    stdout: true,
    stderr: true,
  });
  try {
    const [decoded] = (await firstEvent(worker, 'message', { signal })) as [
      Raster | 'tooManyPixels',
    ];
    return decoded;
  } finally {
    await worker.terminate();
  }
}
