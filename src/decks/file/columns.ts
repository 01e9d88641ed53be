import { listed } from '../../text/english.js';
import { excerpt, quoted } from '../../text/safe-text.js';
import { refusal, type TextColumn } from './reading.js';
import type { Row } from './row.js';
import type { Table } from './table.js';

/** An index from 0, or each row's last cell with text. */
export type Column = number | 'last';

export const numberedFromOne = (column: Column): Column =>
  column === 'last' ? column : column + 1;

export const lastColumnWithText = ({ reserved }: Table, { cells }: Row): number =>
  cells.findLastIndex((cell, column) => cell.trim() !== '' && !reserved?.has(column));

export function cellIn(table: Table, row: Row, column: Column): string {
  const cell = row.cells[column === 'last' ? lastColumnWithText(table, row) : column] ?? '';
  return table.clean?.(cell) ?? cell;
}

export function describeColumns(table: Table): TextColumn[] {
  return table.columnsWithText.slice(0, 26).map((column) => {
    const row = table.data.find(({ cells }) => cells[column]?.trim());
    const name = excerpt(table.header?.cells[column] ?? '') || null;
    return { number: column + 1, name, example: excerpt(row ? cellIn(table, row, column) : '') };
  });
}

const folded = (name: string): string => name.trim().slice(0, 300).normalize().toLowerCase();
const headed = (top: Row | undefined, name: string): number =>
  top?.cells.map(folded).indexOf(folded(name)) ?? -1;

/** Choosing a column by name says that there is a header. A letter may be a name or a place. */
export const namesColumns = (spec: string, top: Row | undefined): boolean =>
  spec
    .split(/[, ]/)
    .some((word) =>
      /^[a-z]$/i.test(word) ? headed(top, word) >= 0 : !/^(\d*|last|-1)$/i.test(word),
    );

function findColumn(table: Table, word: string): Column {
  const index = /^\d+$/.test(word) ? Number(word) - 1 : headed(table.header, word);
  if (index < 0 && /^(last|-1)$/i.test(word)) return 'last';
  const column = index < 0 && /^[a-z]$/i.test(word) ? parseInt(word, 36) - 10 : index;
  if (table.columnsWithText.includes(column)) return column;
  const held = table.reserved?.get(column);
  const fault = held ? `column ${word} holds Anki's ${held}` : `no column ${quoted(word)} has text`;
  const choices = describeColumns(table).map((it) => it.number + (it.name ? ` (${it.name})` : ''));
  throw refusal(`${fault}. --columns can choose from ${listed([...choices, 'last'])}`);
}

/** PowerShell turns an unquoted `1,3` into `1 3`. */
export function findColumns(table: Table, spec: string): Column[] {
  const isSpaced = /^[^ ,]+ [^ ,]+$/.test(spec) && headed(table.header, spec) < 0;
  const [front = '', back = front] = spec.split(isSpaced ? ' ' : ',');
  return [front, back].map((word) => findColumn(table, word.trim()));
}
