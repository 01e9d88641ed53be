import { listed } from '../../text/english.js';
import { excerpt, quoted } from '../../text/safe-text.js';
import { type TextColumn, unreadable } from './reading.js';
import { mostColumns, type Row } from './row.js';
import type { Table } from './table.js';

/** An index from 0, or each row's last cell with text. */
export type ColumnIndex = number | 'last';

export type CardColumns = Readonly<{ front: ColumnIndex; back: ColumnIndex }>;

/** Only so much of a column's name is compared, since normalising a long one can be slow. */
const longestName = 300;

// What a word of --columns can be, besides a column's name.
const columnNumber = /^\d+$/;
const columnLetter = /^[a-z]$/i;
const lastColumnWord = /^(last|-1)$/i;

const commaOrSpace = /[, ]/;
const twoWordsWithoutComma = /^[^ ,]+ [^ ,]+$/;

export function numberedFromOne(column: ColumnIndex): ColumnIndex {
  return column === 'last' ? column : column + 1;
}

export function lastColumnWithText({ reserved }: Table, { cells }: Row): number {
  return cells.findLastIndex((cell, column) => cell.trim() !== '' && !reserved?.has(column));
}

/** A cell's text without its markup. */
export function cellIn(table: Table, row: Row, column: ColumnIndex): string {
  const index = column === 'last' ? lastColumnWithText(table, row) : column;
  const cell = row.cells[index] ?? '';
  return table.clean?.(cell) ?? cell;
}

export function describeColumns(table: Table): TextColumn[] {
  return table.columnsWithText.slice(0, mostColumns).map((column) => {
    const firstWithText = table.data.find(({ cells }) => cells[column]?.trim());
    const example = firstWithText ? cellIn(table, firstWithText, column) : '';
    const name = excerpt(table.header?.cells[column] ?? '');
    return { number: column + 1, name: name || null, example: excerpt(example) };
  });
}

/** Whether --columns chooses any by name. A letter is a name only where the top row has it. */
export function choosesByName(spec: string, top: Row | undefined): boolean {
  return spec.split(commaOrSpace).some((word) => {
    if (columnLetter.test(word)) return indexOfName(top, word) >= 0;
    return word !== '' && !columnNumber.test(word) && !lastColumnWord.test(word);
  });
}

/** The columns that --columns asks for. One column alone is both sides. */
export function findColumns(table: Table, spec: string): CardColumns {
  // PowerShell turns an unquoted `1,3` into `1 3`.
  const isSpaced = twoWordsWithoutComma.test(spec) && indexOfName(table.header, spec) < 0;
  const [front = '', back = front] = spec.split(isSpaced ? ' ' : ',');
  return { front: findColumn(table, front.trim()), back: findColumn(table, back.trim()) };
}

function findColumn(table: Table, word: string): ColumnIndex {
  const column = columnMeantBy(word, table.header);
  if (column === 'last' || table.columnsWithText.includes(column)) return column;
  const held = table.reserved?.get(column);
  const fault = held ? `column ${word} holds Anki's ${held}` : `no column ${quoted(word)} has text`;
  const choices = describeColumns(table).map(({ number, name }) =>
    name ? `${number} (${name})` : `${number}`,
  );
  throw unreadable(`${fault}. --columns can choose from ${listed([...choices, 'last'])}`);
}

/** Gives -1 for a word that means no column. */
function columnMeantBy(word: string, header: Row | undefined): ColumnIndex {
  if (columnNumber.test(word)) return Number(word) - 1;
  const named = indexOfName(header, word);
  if (named >= 0) return named;
  if (lastColumnWord.test(word)) return 'last';
  if (columnLetter.test(word)) return word.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
  return -1;
}

function indexOfName(header: Row | undefined, name: string): number {
  return header?.cells.map(comparable).indexOf(comparable(name)) ?? -1;
}

function comparable(name: string): string {
  return name.trim().slice(0, longestName).normalize().toLowerCase();
}
