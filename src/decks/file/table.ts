import { judgeHeader } from './header.js';
import { emptyRow, type Skipped } from './reading.js';

/** `line` is the one on which it starts, from 1. */
export type Row = Readonly<{ line: number; cells: readonly string[] }>;

/** What a file says about its rows, apart from the rows themselves. */
export interface Layout {
  readonly isAnki: boolean;
  /** Columns that hold no card text, from 0, with what they do hold. */
  readonly reserved: ReadonlyMap<number, string>;
  readonly names?: Row | undefined;
  /** Takes markup out of a cell. */
  readonly clean?: ((cell: string) => string) | undefined;
}

export interface Table extends Layout {
  readonly header: Row | undefined;
  /** The top row, where it may be a header or a card. */
  readonly unsure: Row | undefined;
  readonly titles: readonly Row[];
  readonly data: readonly Row[];
  readonly skipped: readonly Skipped[];
  /** The columns that hold card text in any row. */
  readonly withText: readonly number[];
}

export const plainLayout: Layout = { isAnki: false, reserved: new Map() };

export const filledCells = ({ cells }: Row): string[] =>
  cells.map((cell) => cell.trim()).filter(Boolean);

function whyNoCard(row: Row, isAnki: boolean): string | undefined {
  const cells = filledCells(row);
  if (cells.length === 0) return emptyRow;
  if (row.cells.length === 1 && (isAnki ? /^#/ : /^#+ /).test(cells.join())) return 'a comment';
  return cells.every((cell) => /^(```\w*|:?-{3,}:?)$/.test(cell))
    ? 'Markdown formatting'
    : undefined;
}

/** Titles are the rows above the first of two cells, or narrower ones above a sure header. */
function countTitles(rows: readonly Row[], mayHaveHeader: boolean): number {
  const width = (row: Row): number => filledCells(row).length;
  const isSpaced = ({ cells }: Row): boolean => cells[1]?.startsWith(' ') ?? false;
  const isProse = (row: Row, top: Row): boolean => isSpaced(row) && !isSpaced(top);
  const header = rows.slice(0, mayHaveHeader ? 6 : 0).findLastIndex((top, index) => {
    const isTitle = (row: Row): boolean =>
      width(row) < width(top) || isProse(row, top) || (index === 1 && top.line > row.line + 1);
    const { isHeader, isSure } = judgeHeader(rows.slice(index, index + 50));
    return width(top) >= 2 && isHeader && isSure && rows.slice(0, index).every(isTitle);
  });
  if (header >= 0) return header;
  const first = Math.max(
    0,
    rows.findIndex((row) => width(row) >= 2),
  );
  const [row, next] = rows.slice(first, first + 2);
  return row && next && isProse(row, next) && next.line > row.line + 1 ? first + 1 : first;
}

/** Sorts rows into titles, a header, data and the rest. `hasHeader` is what the flags say. */
export function tableOf(all: readonly Row[], layout: Layout, hasHeader?: boolean): Table {
  const skipped: Skipped[] = [];
  const keep = ({ line }: Row, reason: string | false | undefined): boolean =>
    !reason || !skipped.push({ line, reason });
  const rows = all.filter((row) => keep(row, whyNoCard(row, layout.isAnki)));
  const said = layout.isAnki ? !layout.names && hasHeader === true : hasHeader;
  const start = layout.isAnki ? 0 : countTitles(rows, said !== false);
  const verdict = judgeHeader(rows.slice(start, start + 50));
  const top = (said ?? verdict.isHeader) ? rows[start] : undefined;
  const topText = top && filledCells(top).join('\0');
  const data = rows
    .slice(top ? start + 1 : start)
    .filter((row) =>
      keep(row, top && filledCells(row).join('\0') === topText && 'repeats the header'),
    );
  const columns = new Set<number>();
  for (const { cells } of data) cells.forEach((cell, column) => cell.trim() && columns.add(column));
  return {
    ...layout,
    header: top ?? layout.names,
    unsure: said === undefined && !verdict.isSure ? rows[start] : undefined,
    titles: rows.slice(0, start),
    data,
    skipped,
    withText: [...columns].filter((column) => !layout.reserved.has(column)).sort((a, b) => a - b),
  };
}
