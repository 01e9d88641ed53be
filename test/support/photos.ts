import { join } from 'node:path';
import sharp from 'sharp';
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
