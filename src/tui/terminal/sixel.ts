import { clamp, entryIn, range } from '../../arrays.js';
import type { Raster } from '../../pictures/raster.js';
import type { Rgb } from './colours.js';

// The `sixel` package will not do: it dithers flat colour, and paints pixels that should stay clear.

const mostColours = 256;
const clear = -1;
/** A sixel is a column of this many pixels, written as one character from `?` on. */
const bandHeight = 6;
const firstSixel = '?'.charCodeAt(0);
const longRun = /(.)\1{3,}/g;

/** Pixels of nearly one colour. */
interface Shade {
  readonly total: Rgb;
  count: number;
}

/** Colours that agree in the first four bits of each channel are one shade. */
function shadeAt(pixels: Uint8Array, offset: number): number {
  const level = (channel: number): number => (pixels[offset + channel] as number) >> 4;
  return pixels[offset + 3] === 0 ? clear : (level(0) << 8) | (level(1) << 4) | level(2);
}

function distance(a: Rgb, b: Rgb): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}

function nearest(palette: readonly Rgb[], colour: Rgb): number {
  const distances = palette.map((entry) => distance(entry, colour));
  return distances.indexOf(Math.min(...distances));
}

/** The commonest shades, and for each pixel the number of the one nearest to it. */
function inPalette({ pixels }: Raster, size: number): { palette: Rgb[]; numbers: Int16Array } {
  const keys = new Int16Array(pixels.length / 4).map((_, pixel) => shadeAt(pixels, 4 * pixel));
  const shades = new Map<number, Shade>();
  keys.forEach((key, pixel) => {
    if (key === clear) return;
    const shade = entryIn(shades, key, (): Shade => ({ total: [0, 0, 0], count: 0 }));
    shade.total[0] += pixels[4 * pixel] as number;
    shade.total[1] += pixels[4 * pixel + 1] as number;
    shade.total[2] += pixels[4 * pixel + 2] as number;
    shade.count++;
  });
  const meanOf = ({ total, count }: Shade): Rgb => total.map((level) => level / count) as Rgb;
  const commonestFirst = [...shades].sort(([, a], [, b]) => b.count - a.count);
  const palette = commonestFirst.slice(0, size).map(([, shade]) => meanOf(shade));
  const numberOf = new Map(
    commonestFirst.map(([key, shade], rank) => [
      key,
      rank < size ? rank : nearest(palette, meanOf(shade)),
    ]),
  );
  return { palette, numbers: keys.map((key) => numberOf.get(key) ?? clear) };
}

/** Six rows of pixels, as one pass over them for each colour. */
function band(numbers: Int16Array, width: number): string {
  const passes = new Map<number, Buffer>();
  numbers.forEach((colour, pixel) => {
    if (colour === clear) return;
    const pass = entryIn(passes, colour, () => Buffer.alloc(width, firstSixel));
    const x = pixel % width;
    pass[x] = (pass[x] as number) + (1 << Math.floor(pixel / width));
  });
  const written = [...passes].map(([colour, pass]) => {
    const sixels = pass
      .toString('latin1')
      .replace(longRun, (run) => `!${run.length}${run.charAt(0)}`);
    return `#${colour}${sixels}`;
  });
  return written.join('$');
}

/** Shows a picture at the cursor, and leaves its clear pixels as they are. Text written over it erases it. */
export function sixelPicture(picture: Raster, colours = mostColours): string {
  const { width, height } = picture;
  const { palette, numbers } = inPalette(picture, clamp(colours, 2, mostColours));
  const inPercent = (colour: Rgb): string =>
    colour.map((level) => Math.round(level / 2.55)).join(';');
  const definitions = palette.map((colour, number) => `#${number};2;${inPercent(colour)}`);
  const bandLength = bandHeight * width;
  const bands = range(Math.ceil(height / bandHeight)).map((index) =>
    band(numbers.subarray(index * bandLength, (index + 1) * bandLength), width),
  );
  return `\x1bP0;1;0q"1;1;${width};${height}${definitions.join('')}${bands.join('-')}\x1b\\`;
}
