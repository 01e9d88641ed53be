import { judgeTop } from './header.js';
import { emptyRow, type Skipped } from './reading.js';
import { filledCells, type Row } from './row.js';

/** What an Anki export says about its rows. */
export interface Layout {
  readonly isAnki?: boolean;
  /** Columns that hold no card text, from 0, with what they do hold. */
  readonly reserved?: ReadonlyMap<number, string>;
  readonly header?: Row | undefined;
  /** Takes markup out of a cell. */
  readonly clean?: ((cell: string) => string) | undefined;
}

export interface Table extends Layout {
  /** The top row, where it may be a header or a card. */
  readonly doubtfulTop: Row | undefined;
  readonly titles: readonly Row[];
  readonly data: readonly Row[];
  readonly skipped: readonly Skipped[];
  /** The columns that hold card text in any row. */
  readonly columnsWithText: readonly number[];
}

function whyNoCard(row: Row, { isAnki }: Layout): string | false {
  const cells = filledCells(row);
  if (cells.length === 0) return emptyRow;
  if (row.cells.length === 1 && (isAnki ? /^#/ : /^#+ /).test(cells.join())) return 'a comment';
  return cells.every((cell) => /^(```\w*|:?-{3,}:?)$/.test(cell)) && 'Markdown formatting';
}

/** Narrower than the row under it, or split at a comma of its prose as `French, week 3` is. */
const isTitleOf = (top: Row, row: Row): boolean =>
  filledCells(row).length < filledCells(top).length ||
  (row.cells[1]?.[0] === ' ' && top.cells[1]?.[0] !== ' ');

/** Titles are the rows above a sure header, or else above the first row of two cells. */
function countTitles(rows: readonly Row[], mayHaveHeader: boolean): number {
  const header = rows.slice(0, mayHaveHeader ? 6 : 0).findIndex((top, index) => {
    if (filledCells(top).length < 2 || isTitleOf(rows[index + 1] ?? top, top)) return false;
    const isUnderGap = index === 1 && top.line > (rows[0]?.line ?? 0) + 1;
    const isTop = isUnderGap || rows.slice(0, index).every((row) => isTitleOf(top, row));
    return isTop && judgeTop(rows.slice(index, index + 50)) === 'header';
  });
  const first = rows.findIndex((row) => filledCells(row).length > 1);
  const [row, next] = [rows[first], rows[first + 1]];
  const isSetApart = row && next && next.line > row.line + 1 && isTitleOf(next, row);
  return header >= 0 ? header : Math.max(0, first) + (isSetApart ? 1 : 0);
}

/** Sorts rows into titles, a header, data and the rest. `hasHeader` is what the flags say. */
export function tableOf(all: readonly Row[], layout: Layout, hasHeader?: boolean): Table {
  const skipped: Skipped[] = [];
  const without = (rows: readonly Row[], why: (row: Row) => string | false): Row[] =>
    rows.filter((row) => {
      const reason = why(row);
      if (reason) skipped.push({ line: row.line, reason });
      return !reason;
    });
  const rows = without(all, (row) => whyNoCard(row, layout));
  const said = layout.isAnki ? !layout.header && hasHeader === true : hasHeader;
  const titles = rows.splice(0, layout.isAnki ? 0 : countTitles(rows, said !== false));
  const verdict = judgeTop(rows.slice(0, 50));
  const doubtfulTop = said === undefined && verdict.startsWith('likely') ? rows[0] : undefined;
  const header = (said ?? verdict.endsWith('header')) ? rows.shift() : layout.header;
  const names = header && filledCells(header).join();
  const data = without(
    rows,
    (row) => !!names && filledCells(row).join() === names && 'repeats the header',
  );
  const columns = new Set<number>();
  for (const { cells } of data) cells.forEach((cell, column) => cell.trim() && columns.add(column));
  const columnsWithText = [...columns]
    .filter((one) => !layout.reserved?.has(one))
    .sort((a, b) => a - b);
  return { ...layout, header, doubtfulTop, titles, data, skipped, columnsWithText };
}
