import { range } from '../../arrays.js';
import type { WindowSize } from '../../system/window.js';
import type {} from '../terminal/cells.js';
import { fontHeight, pixelRows, tailRows } from './font.js';

// Large letters are drawn in quarters of a cell.

/** The quarters that one of the font's pixels takes. */
export interface TypeSize {
  readonly across: number;
  readonly down: number;
}

/** By which quarters are inked: 1 for upper left, 2 upper right, 4 lower left, 8 lower right. */
const quarters = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const linePitch = fontHeight + tailRows + 1;

/** The fewest rows in which anything can be drawn large. */
export const largeRows = Math.ceil(fontHeight / 2);

/** `isInked` is asked about each quarter, by its place across and down. */
function inQuarters(
  { columns, rows }: WindowSize,
  isInked: (x: number, y: number) => boolean,
): string[] {
  const ink = (x: number, y: number): number => Number(isInked(x, y));
  const cell = (x: number, y: number): string =>
    quarters.charAt(ink(x, y) + 2 * ink(x + 1, y) + 4 * ink(x, y + 1) + 8 * ink(x + 1, y + 1));
  return range(rows).map((row) =>
    range(columns)
      .map((column) => cell(2 * column, 2 * row))
      .join(''),
  );
}

function pixelWidth(text: string): number {
  return pixelRows(text)[0]?.length ?? Infinity;
}

/** The fewest columns in which a text can be drawn large on one line. */
export function largeWidth(text: string): number {
  return Math.ceil(pixelWidth(text) / 2);
}

function linesWithin(text: string, pixels: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pixelWidth(longer) <= pixels) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

const pixelHeight = (lines: readonly string[]): number =>
  (lines.length - 1) * linePitch + pixelRows(lines.at(-1) ?? '').length;

/** The last half row stays empty, to balance the half row at the top of a card. */
function quartersIn({ columns, rows }: WindowSize): TypeSize {
  return { across: 2 * columns, down: 2 * rows - 1 };
}

/**
 * The largest type in which each of these texts fits the room, if there is one. Its pixels are
 * square where they can be, and never less than half as wide.
 */
export function typeFor(texts: readonly string[], room: WindowSize): TypeSize | undefined {
  const space = quartersIn(room);
  const fits = (text: string, { across, down }: TypeSize): boolean => {
    const pixels = space.across / across;
    const lines = linesWithin(text, pixels);
    return (
      pixelHeight(lines) * down <= space.down && lines.every((line) => pixelWidth(line) <= pixels)
    );
  };
  for (let down = Math.floor(space.down / fontHeight); down >= 1; down--) {
    for (let across = 2 * down; across >= down; across--) {
      if (texts.every((text) => fits(text, { across, down }))) return { across, down };
    }
  }
  return undefined;
}

/** A text in the middle of a room that it is known to fit. */
export function largeLetters(text: string, size: TypeSize, room: WindowSize): string[] {
  const space = quartersIn(room);
  const lines = linesWithin(text, space.across / size.across);
  const top = Math.floor((space.down - pixelHeight(lines) * size.down) / 2);
  const placed = lines.map((line) => ({
    pixels: pixelRows(line),
    left: Math.floor((space.across - pixelWidth(line) * size.across) / 2),
  }));
  return inQuarters(room, (x, y) => {
    const row = Math.floor((y - top) / size.down);
    const line = placed[Math.floor(row / linePitch)];
    return line?.pixels[row % linePitch]?.[Math.floor((x - line.left) / size.across)] === '#';
  });
}
