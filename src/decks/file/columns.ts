import { Problem } from '../../problem.js';
import { listed } from '../../text/english.js';
import { excerpt, quoted } from '../../text/safe-text.js';
import type { TextColumn } from './reading.js';
import type { Row, Table } from './table.js';

/** An index from 0, or each row's last cell with text. */
export type Column = number | 'last';

export const numbered = (column: Column): Column => (column === 'last' ? column : column + 1);

export const indexIn = ({ reserved }: Table, { cells }: Row, column: Column): number =>
  column === 'last'
    ? cells.findLastIndex((cell, index) => cell.trim() !== '' && !reserved.has(index))
    : column;

export function cellIn(table: Table, row: Row, column: Column): string {
  const cell = row.cells[indexIn(table, row, column)] ?? '';
  return table.clean?.(cell) ?? cell;
}

export function describeColumns(table: Table): TextColumn[] {
  return table.withText.slice(0, 26).map((column) => {
    const row = table.data.find(({ cells }) => cells[column]?.trim());
    const name = excerpt(table.header?.cells[column] ?? '') || null;
    return { number: column + 1, name, example: excerpt(row ? cellIn(table, row, column) : '') };
  });
}

const same = (a: string, b: string): boolean =>
  a.trim().normalize().toLowerCase() === b.trim().normalize().toLowerCase();

/** Choosing a column by name says that there is a header. */
export const namesColumns = (spec: string, top: Row | undefined): boolean =>
  spec
    .split(/[,\s]+/)
    .some(
      (word) =>
        !/^(\d*|last|-1)$/i.test(word) &&
        (!/^[a-z]$/i.test(word) || top?.cells.some((cell) => same(cell, word))),
    );

function findColumn(table: Table, word: string): Column {
  const isNumber = /^\d+$/.test(word);
  const named = isNumber ? -1 : (table.header?.cells.findIndex((name) => same(name, word)) ?? -1);
  if (named < 0 && /^(last|-1)$/i.test(word)) return 'last';
  const lettered = /^[a-z]$/i.test(word) ? parseInt(word, 36) - 10 : -1;
  const column = isNumber ? Number(word) - 1 : named >= 0 ? named : lettered;
  if (table.withText.includes(column)) return column;
  const held = table.reserved.get(column)?.replace(' column', '');
  const choices = describeColumns(table).map(
    ({ number, name }) => `${number}${name ? ` (${name})` : ''}`,
  );
  const fault = held
    ? `column ${word} holds Anki's ${held}`
    : `no column ${isNumber ? word : `called ${quoted(word)}`} holds text`;
  throw new Problem('file', `${fault}. --columns can choose from ${listed([...choices, 'last'])}`);
}

/** PowerShell turns an unquoted `1,3` into `1 3`. */
export function findColumns(table: Table, spec: string): [Column, Column] {
  const isWhole = table.header?.cells.some((name) => same(name, spec));
  const two =
    isWhole || spec.includes(',') ? undefined : /^(\S+) +(\S+)$/.exec(spec.trim())?.slice(1);
  const [front = '', back = front] = two ?? spec.split(',');
  return [findColumn(table, front.trim()), findColumn(table, back.trim())];
}
