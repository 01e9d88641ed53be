import { listed } from '../../text/english.js';
import { commonest, share } from './measures.js';

/** `line` is the one on which the row starts, from 1. */
export type Row = Readonly<{ line: number; cells: readonly string[] }>;

/** Only so many columns are weighed or described: a spreadsheet's A to Z. */
export const mostColumns = 26;

/** No text file holds NUL, so it can mark a place in a text or join cells without a clash. */
export const neverInText = '\0';

export const rowNumber = /^\d+\.?$/;

export function filledCells(row: Row): string[] {
  return row.cells.map((cell) => cell.trim()).filter(Boolean);
}

export function commonWidth(rows: readonly Row[]): number {
  return commonest(rows.map(({ cells }) => cells.length)) ?? 0;
}

export function shareEven(rows: readonly Row[]): number {
  const width = commonWidth(rows);
  return share(rows, ({ cells }) => cells.length === width);
}

/** People type a space after a comma, as in `French, week 3`. Programs that write CSV do not. */
export function hasSpaceAfterSeparator({ cells }: Row): boolean {
  return cells[1]?.startsWith(' ') ?? false;
}

const mostListedLines = 5;

/** For a message: `3, 4, 8, 9, 12 and 20 more`. */
export function listLines(rows: readonly { line: number }[]): string {
  const numbers = rows.slice(0, mostListedLines).map(({ line }) => `${line}`);
  const unlisted = rows.length - numbers.length;
  return listed(unlisted > 0 ? [...numbers, `${unlisted} more`] : numbers);
}
