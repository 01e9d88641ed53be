import { presets } from '../config.js';
import { quoted } from '../text/safe-text.js';
import type { Rules } from './rules.js';
import { columnOf, placeAt, type PlaceIndex, rowOf } from './size.js';

export type Typed =
  | { readonly kind: 'place'; readonly place: PlaceIndex }
  | { readonly kind: 'row'; readonly row: number }
  | { readonly kind: 'error'; readonly message: string };

/** A row's or column's number as the players see it. */
export function label({ mode }: Rules, index: number): number {
  return index + presets[mode].origin;
}

export function placeName(rules: Rules, place: PlaceIndex): string {
  const [row, column] = [rowOf(rules.size, place), columnOf(rules.size, place)];
  return `row ${label(rules, row)}, column ${label(rules, column)}`;
}

/** The index that a typed row or column number stands for, or why there is none. */
function readIndex(rules: Rules, axis: 'row' | 'column', word: string): number | string {
  const count = axis === 'row' ? rules.size.rows : rules.size.columns;
  const span = `${axis}s go from ${label(rules, 0)} to ${label(rules, count - 1)}`;
  if (!/^-?\d+$/.test(word)) return `${quoted(word)} is not a whole number: ${span}.`;
  const index = Number(word) - label(rules, 0);
  if (index >= 0 && index < count) return Math.abs(index);
  const named = word.length > 6 ? `That ${axis}` : `${axis === 'row' ? 'Row' : 'Column'} ${word}`;
  return `${named} is off the board: ${span}.`;
}

/** Reads `2 3`, `2,3`, `row 2, column 3`, or a row alone. */
export function readCoordinates(rules: Rules, text: string): Typed {
  const words = text.split(/[\s,]+/).filter((word) => !/^(row|col|column)?$/i.test(word));
  const [rowWord, columnWord] = words;
  if (rowWord === undefined || words.length > 2) {
    const cause = words.length === 0 ? 'No number was typed' : 'That is more than two numbers';
    return { kind: 'error', message: `${cause}: give a row and a column.` };
  }
  const row = readIndex(rules, 'row', rowWord);
  if (typeof row === 'string') {
    const lacksGap = columnWord === undefined && /^\d\d$/.test(rowWord);
    return { kind: 'error', message: lacksGap ? `${row} Put a space before the column.` : row };
  }
  if (columnWord === undefined) return { kind: 'row', row };
  const column = readIndex(rules, 'column', columnWord);
  if (typeof column === 'string') return { kind: 'error', message: column };
  return { kind: 'place', place: placeAt(rules.size, row, column) };
}
