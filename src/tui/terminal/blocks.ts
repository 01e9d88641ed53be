import { range } from '../../arrays.js';
import type { Raster } from '../../pictures/raster.js';
import { type Colour, colourCode, type ColourDepth, exactCode, type Rgb } from './colours.js';

/** A cell is looked at as this many pixels across and down, which is what its eighths can show. */
export const cellSide = 8;
const half = cellSide / 2;

type Rectangle = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

function rectangle(left: number, top: number, right: number, bottom: number): Rectangle {
  return { left, top, right, bottom };
}

interface Block {
  readonly character: string;
  /** The parts of the cell that it inks. */
  readonly parts: readonly Rectangle[];
}

const wholeCell = rectangle(0, 0, cellSide, cellSide);
const upperLeft = rectangle(0, 0, half, half);
const lowerRight = rectangle(half, half, cellSide, cellSide);

/** Every other block character is one of these with its two colours swapped. */
const blocks: readonly Block[] = [
  ...[...'▁▂▃▄▅▆▇'].map((character, index): Block => ({
    character,
    parts: [rectangle(0, cellSide - 1 - index, cellSide, cellSide)],
  })),
  ...[...'▏▎▍▌▋▊▉'].map((character, index): Block => ({
    character,
    parts: [rectangle(0, 0, index + 1, cellSide)],
  })),
  { character: '▘', parts: [upperLeft] },
  { character: '▝', parts: [rectangle(half, 0, cellSide, half)] },
  { character: '▖', parts: [rectangle(0, half, half, cellSide)] },
  { character: '▗', parts: [lowerRight] },
  { character: '▚', parts: [upperLeft, lowerRight] },
];

/** A block that takes less than this off a cell's squared error is not seen, and a space will do. */
const leastGain = 300;

/** The colours of some pixels added up, and how many they were. */
interface Total {
  red: number;
  green: number;
  blue: number;
  count: number;
}

/** For each corner of a cell's pixels, the colours above and left of it: any rectangle is four of these. */
const stride = cellSide + 1;
const reds = new Int32Array(stride ** 2);
const greens = new Int32Array(stride ** 2);
const blues = new Int32Array(stride ** 2);

/** Gives the sum of the squares of all its levels. */
function readCell({ width, pixels }: Raster, left: number, top: number): number {
  let squares = 0;
  for (let y = 0; y < cellSide; y++) {
    const inRow = { red: 0, green: 0, blue: 0 };
    for (let x = 0; x < cellSide; x++) {
      // Above the picture's first row there is nothing, which counts as black.
      const pixel = 4 * ((top + y) * width + left + x);
      const red = pixels[pixel] ?? 0;
      const green = pixels[pixel + 1] ?? 0;
      const blue = pixels[pixel + 2] ?? 0;
      const above = y * stride + x + 1;
      reds[above + stride] = (reds[above] as number) + (inRow.red += red);
      greens[above + stride] = (greens[above] as number) + (inRow.green += green);
      blues[above + stride] = (blues[above] as number) + (inRow.blue += blue);
      squares += red * red + green * green + blue * blue;
    }
  }
  return squares;
}

function channelIn(totals: Int32Array, { left, top, right, bottom }: Rectangle): number {
  const toRight =
    (totals[bottom * stride + right] as number) - (totals[top * stride + right] as number);
  const toLeft =
    (totals[bottom * stride + left] as number) - (totals[top * stride + left] as number);
  return toRight - toLeft;
}

function totalIn(parts: readonly Rectangle[]): Total {
  const total = { red: 0, green: 0, blue: 0, count: 0 };
  for (const part of parts) {
    total.red += channelIn(reds, part);
    total.green += channelIn(greens, part);
    total.blue += channelIn(blues, part);
    total.count += (part.right - part.left) * (part.bottom - part.top);
  }
  return total;
}

function without(whole: Total, part: Total): Total {
  return {
    red: whole.red - part.red,
    green: whole.green - part.green,
    blue: whole.blue - part.blue,
    count: whole.count - part.count,
  };
}

/** How much of the pixels' squared error goes when they are drawn in their mean colour. */
function gainOf({ red, green, blue, count }: Total): number {
  return (red * red + green * green + blue * blue) / count;
}

function meanOf({ red, green, blue, count }: Total): Rgb {
  return [Math.round(red / count), Math.round(green / count), Math.round(blue / count)];
}

/** The block and two colours that differ least from the cell that was read last. */
function fittedCell(squares: number, depth: ColourDepth): string {
  const whole = totalIn([wholeCell]);
  let best: Block | undefined;
  let bestGain = gainOf(whole) + leastGain;
  // No block gains more than a perfect likeness would, so a cell of one colour needs no search.
  for (const block of squares > bestGain ? blocks : []) {
    const inked = totalIn(block.parts);
    const gain = gainOf(inked) + gainOf(without(whole, inked));
    if (gain <= bestGain) continue;
    best = block;
    bestGain = gain;
  }
  if (!best) return `\x1b[48;${colourCode(meanOf(whole), depth)}m `;
  const inked = totalIn(best.parts);
  const ink = colourCode(meanOf(inked), depth);
  const paper = colourCode(meanOf(without(whole, inked)), depth);
  return `\x1b[38;${ink};48;${paper}m${best.character}`;
}

/** The lower half of the cell that was read last, with whatever is behind the card above it. */
function topEdgeCell(depth: ColourDepth): string {
  const lowerHalf = totalIn([rectangle(0, half, cellSide, cellSide)]);
  return `\x1b[38;${colourCode(meanOf(lowerHalf), depth)}m▄`;
}

/** A picture as rows of block characters. One that is half a row short begins halfway down its first. */
export function fitBlocks(picture: Raster, depth: ColourDepth): string[] {
  const clearAbove = picture.height % cellSide;
  const rows = (picture.height + clearAbove) / cellSide;
  return range(rows).map((row) => {
    const cells = range(picture.width / cellSide).map((column) => {
      const squares = readCell(picture, column * cellSide, row * cellSide - clearAbove);
      return row === 0 && clearAbove > 0 ? topEdgeCell(depth) : fittedCell(squares, depth);
    });
    return `${cells.join('')}\x1b[0m`;
  });
}

/** A picture's first row, with a colour showing above it. */
export function overColour(row: string, colour: Colour): string {
  return `\x1b[48;${exactCode(colour)}m${row}`;
}
