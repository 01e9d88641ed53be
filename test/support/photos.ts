import { join } from 'node:path';
import sharp from 'sharp';
import { vi } from 'vitest';
import { createPictureCopies } from '../../src/pictures/copies.js';
import type { Decode } from '../../src/pictures/decoders.js';
import { shrink } from '../../src/pictures/shrink.js';
import type { SaveFile } from '../../src/saves/autosave.js';
import { newHome, writeIn } from './home.js';

export const plainPicture = (colour: string, width = 60, height = 40) =>
  sharp({ create: { width, height, channels: 3, background: colour } });

/** A folder called "family" with a JPEG of each of these colours, named after it. */
export async function photoFolder(...colours: string[]) {
  const folder = join(newHome(), 'family');
  for (const colour of colours) {
    writeIn(folder, `${colour}.jpg`, await plainPicture(colour).jpeg().toBuffer());
  }
  return folder;
}

/** Decodes in this process, so that it needs no build. */
export function testCopies(home = newHome(), save: SaveFile = () => undefined) {
  const decode = vi.fn<Decode>((path) => shrink({ path, isAlone: true }) as ReturnType<Decode>);
  return { copies: createPictureCopies(home, decode, save), decode };
}
