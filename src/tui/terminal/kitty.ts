import { deflateSync } from 'node:zlib';
import type { Raster } from '../../pictures/raster.js';
import type { WindowSize } from '../../system/window.js';
import type {} from './cells.js';

const kittyCommand = (keys: string, data = ''): string => `\x1b_G${keys};${data}\x1b\\`;
/** The protocol takes its data in pieces of at most this many characters. */
const kittyPiece = /.{1,4096}/g;

/** A picture's size, and its pixels as the protocol takes them. */
export function kittyData({ width, height, pixels }: Raster): string {
  return `s=${width},v=${height};${deflateSync(pixels, { level: 1 }).toString('base64')}`;
}

/** Sends a picture and shows it at the cursor, scaled to these cells, with no reply (`q=2`). */
export function kittyPicture(id: number, data: string, cells: WindowSize): string {
  const [size, pixels = ''] = data.split(';');
  const pieces = pixels.match(kittyPiece) ?? [];
  const opening = `a=T,i=${id},f=32,o=z,${size},c=${cells.columns},r=${cells.rows},C=1,`;
  const commands = pieces.map((piece, index) => {
    const hasMore = index < pieces.length - 1;
    return kittyCommand(`${index === 0 ? opening : ''}q=2,m=${Number(hasMore)}`, piece);
  });
  return commands.join('');
}

export function kittyRemoval(id: number): string {
  return kittyCommand(`a=d,d=I,i=${id},q=2`);
}
