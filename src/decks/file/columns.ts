import { listed } from '../../text/english.js';
import { excerpt, quoted } from '../../text/safe-text.js';
import { isSideHeading } from './heading-words.js';
import { type Row, type TextColumn, Unreadable } from './reading.js';

const [rowsSampled, columnsOffered] = [200, 26];

/** An index from 0, or each row's last cell with text. */
export type Column = number | 'last';

export interface Table {
  readonly data: readonly Row[];
  readonly names: readonly string[];
  /** Columns that hold no card text, with what they do hold. */
  readonly reserved: ReadonlyMap<number, string>;
  /** Its `textColumns`, which take a pass over every row to find. */
  readonly withText: readonly number[];
}

/** The columns that hold card text in any row. */
export function textColumns(rows: readonly Row[], reserved: Table['reserved']): number[] {
  const columns = new Set<number>();
  for (const { cells } of rows) {
    cells.forEach((cell, column) => cell.trim() !== '' && columns.add(column));
  }
  return [...columns].filter((column) => !reserved.has(column)).sort((a, b) => a - b);
}

function textsIn({ data }: Table, column: number): string[] {
  return data.slice(0, rowsSampled).flatMap(({ cells }) => cells[column]?.trim() || []);
}

export function describeColumns(table: Table): TextColumn[] {
  return table.withText.slice(0, columnsOffered).map((column) => ({
    number: column + 1,
    name: table.names[column] || null,
    example: excerpt(textsIn(table, column)[0] ?? ''),
  }));
}

/** Row numbers, one value on every row, or a heading such as `Lesson`. */
function isBookkeeping(table: Table, column: number): boolean {
  const texts = textsIn(table, column);
  const isNumbering = texts.filter((text) => /^\d+\.?$/.test(text)).length >= texts.length * 0.9;
  const isConstant = texts.length > 1 && new Set(texts).size === 1;
  return isNumbering || isConstant || isSideHeading(table.names[column] ?? '');
}

/** The first two columns with text, passing over bookkeeping where that leaves two. */
function defaultColumns(table: Table): [Column, Column] {
  const wanted = table.withText
    .slice(0, columnsOffered)
    .filter((column) => !isBookkeeping(table, column));
  const [first = 0, second = first] = wanted.length >= 2 ? wanted : table.withText;
  return [first, second];
}

const isLast = (word: string): boolean => /^(last|-1)$/i.test(word);

/** A column's index from its number, or from its letter in a spreadsheet. */
function indexOf(word: string): number | undefined {
  if (/^\d+$/.test(word)) return Number(word) - 1;
  return /^[a-z]$/i.test(word) ? parseInt(word, 36) - 10 : undefined;
}

const isNamed = (word: string) => (name: string) =>
  name.trim().toLowerCase() === word.normalize().toLowerCase();

/** Choosing a column by name says that there is a header. */
export function namesColumns(spec: string | undefined, [top]: readonly Row[]): boolean {
  const isName = (word: string): boolean =>
    /^[a-z]$/i.test(word)
      ? (top?.cells.some(isNamed(word)) ?? false)
      : indexOf(word) === undefined && !isLast(word);
  return spec?.split(',').some((word) => isName(word.trim())) ?? false;
}

function findColumn(table: Table, word: string): Column {
  const isNumber = /^\d+$/.test(word);
  const named = isNumber ? -1 : table.names.findIndex(isNamed(word));
  if (named < 0 && isLast(word)) return 'last';
  const column = named >= 0 ? named : (indexOf(word) ?? -1);
  if (table.withText.includes(column)) return column;
  const held = table.reserved.get(column);
  const choices = describeColumns(table).map(({ number, name }) =>
    name ? `${number} (${name})` : `${number}`,
  );
  const fault = held
    ? `column ${word} holds Anki's ${held}`
    : `no column ${isNumber ? word : `called ${quoted(word)}`} holds text`;
  throw new Unreadable(`${fault}. --columns can choose from ${listed([...choices, 'last'])}`);
}

export function chooseColumns(table: Table, spec: string | undefined): [Column, Column] {
  if (spec === undefined) return defaultColumns(table);
  const [front = '', back = front] = spec.split(',').map((word) => word.trim());
  return [findColumn(table, front), findColumn(table, back)];
}

/** A row's two cells. `last` never falls back on the column chosen for the other side. */
export function cellsOf({ reserved }: Table, { cells }: Row, columns: [Column, Column]): string[] {
  const last = cells.findLastIndex((cell, column) => cell.trim() !== '' && !reserved.has(column));
  return columns.map((column) => {
    if (column !== 'last') return cells[column] ?? '';
    return columns.includes(last) ? '' : (cells[last] ?? '');
  });
}
