import { quoted } from '../../common/safe-text.js';
import { listed } from '../../common/words.js';
import { type Row, Unreadable } from './reading.js';

/** An index from 0, or each row's last cell with text. */
export type Column = number | 'last';

export interface Table {
  readonly data: readonly Row[];
  readonly names: readonly string[];
  /** Columns that hold no card text, with what they do hold. */
  readonly reserved: ReadonlyMap<number, string>;
}

/** The columns that hold card text in any row. */
export function textColumns({ data, reserved }: Pick<Table, 'data' | 'reserved'>): number[] {
  const columns = new Set<number>();
  for (const { cells } of data) {
    cells.forEach((cell, column) => cell.trim() !== '' && columns.add(column));
  }
  return [...columns].filter((column) => !reserved.has(column)).sort((a, b) => a - b);
}

function isRowNumbering({ data }: Table, column: number): boolean {
  const cells = data.flatMap(({ cells }) => cells[column]?.trim() || []);
  return cells.filter((cell) => /^\d+\.?$/.test(cell)).length >= cells.length * 0.9;
}

/** The first two columns with text, passing over one that only numbers the rows. */
function defaultColumns(table: Table, available: readonly number[]): [Column, Column] {
  const [first = 0, second = first, third] = available;
  return third !== undefined && isRowNumbering(table, first) ? [second, third] : [first, second];
}

const isLast = (word: string): boolean => /^(last|-1)$/i.test(word);

export function namesColumns(spec: string | undefined): boolean {
  const words = spec?.split(',').map((word) => word.trim()) ?? [];
  return words.some((word) => word !== '' && !/^\d+$/.test(word) && !isLast(word));
}

function findColumn(table: Table, available: readonly number[], word: string): Column {
  const same = (name: string): boolean => name.toLowerCase() === word.normalize().toLowerCase();
  const named = table.names.findIndex(same);
  if (named < 0 && isLast(word)) return 'last';
  const isNumber = /^\d+$/.test(word);
  const column = isNumber ? Number(word) - 1 : named;
  if (available.includes(column)) return column;
  const held = table.reserved.get(column);
  const choices = available
    .slice(0, 12)
    .map((index) => `${index + 1}${table.names[index] ? ` (${table.names[index]})` : ''}`);
  const fault = held
    ? `column ${word} holds Anki's ${held}`
    : `no column ${isNumber ? word : `called ${quoted(word)}`} holds text`;
  throw new Unreadable(`${fault}. --columns can choose from ${listed([...choices, 'last'])}`);
}

export function chooseColumns(table: Table, spec: string | undefined): [Column, Column] {
  const available = textColumns(table);
  if (spec === undefined) return defaultColumns(table, available);
  const [front = '', back = front] = spec.split(',').map((word) => word.trim());
  return [findColumn(table, available, front), findColumn(table, available, back)];
}

/** A row's two cells. `last` never falls back on the column chosen for the other side. */
export function cellsOf({ reserved }: Table, { cells }: Row, columns: [Column, Column]): string[] {
  const last = cells.findLastIndex((cell, column) => cell.trim() !== '' && !reserved.has(column));
  return columns.map((column) => {
    if (column !== 'last') return cells[column] ?? '';
    return columns.includes(last) ? '' : (cells[last] ?? '');
  });
}
