import { deflateSync } from 'node:zlib';
import type { Raster } from '../../pictures/raster.js';
import type { WindowSize } from '../../system/window.js';
import type {} from './cells.js';

const kittyCommand = (keys: string, data = ''): string => `\x1b_G${keys};${data}\x1b\\`;
/** The protocol takes its data in pieces of at most this many characters. */
const kittyPiece = /.{1,4096}/g;

/** Sends a picture and shows it at the cursor, scaled to these cells, with no reply (`q=2`). */
export function kittyPicture(
  id: number,
  { width, height, pixels }: Raster,
  cells: WindowSize,
): string {
  const pieces = deflateSync(pixels, { level: 1 }).toString('base64').match(kittyPiece) ?? [];
  const opening = `a=T,i=${id},f=32,o=z,s=${width},v=${height},c=${cells.columns},r=${cells.rows},C=1,`;
  const commands = pieces.map((piece, index) => {
    const hasMore = index < pieces.length - 1;
    return kittyCommand(`${index === 0 ? opening : ''}q=2,m=${Number(hasMore)}`, piece);
  });
  return commands.join('');
}

export function kittyRemoval(id: number): string {
  return kittyCommand(`a=d,d=I,i=${id},q=2`);
}
