import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { at, range } from '../arrays.js';
import { lettersOf, widestWidth } from './letters.js';

/** Terminal columns taken by a text. */
export function widthOf(text: string): number {
  const visible = text.includes('\x1b') ? stripVTControlCharacters(text) : text;
  return widestWidth(visible, stringWidth);
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

export function spaces(count: number): string {
  return ' '.repeat(Math.max(0, count));
}

export function padEnd(text: string, width: number): string {
  return text + spaces(width - widthOf(text));
}

export function padStart(text: string, width: number): string {
  return spaces(width - widthOf(text)) + text;
}

export function centre(text: string, width: number): string {
  const spare = width - widthOf(text);
  return spaces(Math.floor(spare / 2)) + text + spaces(Math.ceil(spare / 2));
}

export function wrap(text: string, width: number): string[] {
  return widthOf(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
}

/** As many of these letters as fit, from the first on. */
export function fitting(letters: readonly string[], width: number): string[] {
  const kept: string[] = [];
  let used = 0;
  for (const letter of letters) {
    used += widthOf(letter);
    if (used > width) break;
    kept.push(letter);
  }
  return kept;
}

export function truncate(text: string, width: number, ellipsis: string): string {
  if (widthOf(text) <= width) return text;
  const kept = fitting(lettersOf(text), width - widthOf(ellipsis));
  return kept.join('') + ellipsis;
}

/** Rows as lines with their cells lined up; the columns named in `right` hug their right edge. */
export function tabulate(rows: readonly (readonly string[])[], right: number[] = []): string[] {
  const widths = range(rows[0]?.length ?? 0).map((column) =>
    widest(rows.map((row) => row[column] ?? '')),
  );
  const padded = (cell: string, column: number): string => {
    const pad = right.includes(column) ? padStart : padEnd;
    return pad(cell, at(widths, column));
  };
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}
