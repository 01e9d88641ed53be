import { range } from '../arrays.js';
import { limits } from '../config.js';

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

export const isSide = (side: number): boolean =>
  Number.isInteger(side) && side >= 1 && side <= limits.boardSide;

export function isPlayable(size: Size): boolean {
  return isSide(size.rows) && isSide(size.columns) && Number.isInteger(pairCount(size));
}

const sides = range(limits.boardSide).map((index) => index + 1);

/** A board that is wider than it is tall by more than this is a long strip. */
const mostExtraColumns = 3;

/** The fullest board of at most this many pairs that is not a long strip. */
export function sizeHolding(pairs: number): Size {
  return sides
    .flatMap((rows) => sides.map((columns) => ({ rows, columns })))
    .filter((size) => isPlayable(size) && pairCount(size) <= pairs)
    .filter(({ rows, columns }) => columns >= rows && columns <= rows + mostExtraColumns)
    .reduce((best, size) => (pairCount(size) >= pairCount(best) ? size : best));
}

const smallSizes: readonly Size[] = [
  { rows: 2, columns: 2 },
  { rows: 2, columns: 3 },
  { rows: 3, columns: 4 },
  { rows: 4, columns: 4 },
  { rows: 4, columns: 5 },
  { rows: 4, columns: 6 },
];
const largeSquares = sides
  .filter((side) => side >= 6)
  .map((side) => ({ rows: side, columns: side }));

const usualSizes: readonly Size[] = [...smallSizes, ...largeSquares].filter(isPlayable);

/** For a small child, three pairs to six is too great a step. */
const stepsForChildren: readonly Size[] = [
  { rows: 2, columns: 4 },
  { rows: 2, columns: 5 },
].filter(isPlayable);

/** Boards to step through, from the smallest up to the limit. */
export function sizesToOffer(forChildren = false): Size[] {
  const sizes = [...usualSizes, ...(forChildren ? stepsForChildren : [])];
  return sizes.sort((a, b) => pairCount(a) - pairCount(b));
}
