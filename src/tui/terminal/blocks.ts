import { range } from '../../arrays.js';
import type { Raster } from '../../pictures/raster.js';
import { type Colour, colourCode, type ColourDepth, exactCode, type Rgb } from './colours.js';

/** A cell is looked at as this many pixels across and down, which is what its eighths can show. */
export const cellSide = 8;
const half = cellSide / 2;

type Rectangle = readonly [left: number, top: number, right: number, bottom: number];

interface Block {
  readonly character: string;
  /** The parts of the cell that it inks. */
  readonly parts: readonly Rectangle[];
}

const wholeCell: Rectangle = [0, 0, cellSide, cellSide];
const upperLeft: Rectangle = [0, 0, half, half];
const lowerRight: Rectangle = [half, half, cellSide, cellSide];

/** Every other block character is one of these with its two colours swapped. */
const blocks: readonly Block[] = [
  ...[...'▁▂▃▄▅▆▇'].map((character, index): Block => ({
    character,
    parts: [[0, cellSide - 1 - index, cellSide, cellSide]],
  })),
  ...[...'▏▎▍▌▋▊▉'].map((character, index): Block => ({
    character,
    parts: [[0, 0, index + 1, cellSide]],
  })),
  { character: '▘', parts: [upperLeft] },
  { character: '▝', parts: [[half, 0, cellSide, half]] },
  { character: '▖', parts: [[0, half, half, cellSide]] },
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
const stride = 3 * (cellSide + 1);
const runningTotals = new Float64Array(stride * (cellSide + 1));

function readCell({ width, pixels }: Raster, left: number, top: number): void {
  for (let channel = 0; channel < 3; channel++) {
    for (let y = 0; y < cellSide; y++) {
      let inRow = 0;
      for (let x = 0; x < cellSide; x++) {
        // Above the picture's first row there is nothing, which counts as black.
        inRow += top + y < 0 ? 0 : (pixels[4 * ((top + y) * width + left + x) + channel] as number);
        const above = y * stride + 3 * (x + 1) + channel;
        runningTotals[above + stride] = (runningTotals[above] as number) + inRow;
      }
    }
  }
}

function channelIn(part: Rectangle, channel: number): number {
  const left = 3 * part[0] + channel;
  const right = 3 * part[2] + channel;
  const top = part[1] * stride;
  const bottom = part[3] * stride;
  const corner = (index: number): number => runningTotals[index] as number;
  return corner(bottom + right) - corner(bottom + left) - corner(top + right) + corner(top + left);
}

function totalIn(parts: readonly Rectangle[]): Total {
  const total = { red: 0, green: 0, blue: 0, count: 0 };
  for (const part of parts) {
    total.red += channelIn(part, 0);
    total.green += channelIn(part, 1);
    total.blue += channelIn(part, 2);
    total.count += (part[2] - part[0]) * (part[3] - part[1]);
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
function fittedCell(depth: ColourDepth): string {
  const whole = totalIn([wholeCell]);
  let best: Block | undefined;
  let bestGain = gainOf(whole) + leastGain;
  for (const block of blocks) {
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
  const lowerHalf = totalIn([[0, half, cellSide, cellSide]]);
  return `\x1b[38;${colourCode(meanOf(lowerHalf), depth)}m▄`;
}

/** A picture as rows of block characters. One that is half a row short begins halfway down its first. */
export function fitBlocks(picture: Raster, depth: ColourDepth): string[] {
  const clearAbove = picture.height % cellSide;
  const rows = (picture.height + clearAbove) / cellSide;
  return range(rows).map((row) => {
    const cells = range(picture.width / cellSide).map((column) => {
      readCell(picture, column * cellSide, row * cellSide - clearAbove);
      return row === 0 && clearAbove > 0 ? topEdgeCell(depth) : fittedCell(depth);
    });
    return `${cells.join('')}\x1b[0m`;
  });
}

/** A picture's first row, with a colour showing above it. */
export function overColour(row: string, colour: Colour): string {
  return `\x1b[48;${exactCode(colour)}m${row}`;
}
