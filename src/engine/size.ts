import { range } from '../arrays.js';
import { limits } from '../config.js';
import { Problem } from '../problem.js';
import { counted, listed } from '../text/english.js';
import { quoted } from '../text/safe-text.js';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A position on the board, counted from 0 in reading order. */
export type PlaceIndex = number;

export function pairCount({ rows, columns }: Size): number {
  return (rows * columns) / 2;
}

/** The pairs on the largest board. */
export const mostPairs = limits.boardSide ** 2 / 2;

export function sizeLabel({ rows, columns }: Size): string {
  return `${rows}x${columns}`;
}

export function rowOf(size: Size, place: PlaceIndex): number {
  return Math.floor(place / size.columns);
}

export function columnOf(size: Size, place: PlaceIndex): number {
  return place % size.columns;
}

export function placeAt(size: Size, row: number, column: number): PlaceIndex {
  return row * size.columns + column;
}

const isSide = (side: number): boolean =>
  Number.isInteger(side) && side >= 1 && side <= limits.boardSide;

export function isPlayable(size: Size): boolean {
  return isSide(size.rows) && isSide(size.columns) && Number.isInteger(pairCount(size));
}

export function parseSize(text: string): Size {
  const match = /^(\d+)\s*[x\xd7]\s*(\d+)$/i.exec(text.trim());
  if (!match) throw new Problem('usage', `${quoted(text)} is not a size. Use ROWSxCOLUMNS: 4x6.`);
  const [rows, columns] = [Number(match[1]), Number(match[2])];
  if (!isSide(rows) || !isSide(columns)) {
    throw new Problem(
      'usage',
      `${quoted(text)} is out of range: rows and columns each go from 1 to ${limits.boardSide}.`,
    );
  }
  if (isPlayable({ rows, columns })) return { rows, columns };
  const nearest = [
    rows > 1 ? { rows: rows - 1, columns } : { rows, columns: columns - 1 },
    { rows, columns: columns + 1 },
  ].filter(isPlayable);
  throw new Problem(
    'usage',
    `${rows}x${columns} has ${counted(rows * columns, 'card')}, which cannot all be paired. ` +
      `Try ${listed(nearest.map(sizeLabel), 'or')}.`,
  );
}

/** The fullest board of at most this many pairs that is not a long strip. */
export function sizeHolding(pairs: number): Size {
  const sides = range(limits.boardSide).map((side) => side + 1);
  return sides
    .flatMap((rows) => sides.map((columns) => ({ rows, columns })))
    .filter((size) => isPlayable(size) && pairCount(size) <= pairs)
    .filter(({ rows, columns }) => columns >= rows && columns <= rows + 3)
    .reduce((best, size) => (pairCount(size) >= pairCount(best) ? size : best));
}
