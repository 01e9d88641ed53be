import { range } from '../../arrays.js';
import { memoise } from '../../text/letters.js';
import { cellsOf, type ScreenCell, type WindowSize } from './cells.js';

// Ink knows nothing of real pixels. So a picture is laid out as blocks whose cells carry a mark, and
// is found again in the finished frame. The mark is the colour of an underline that is never drawn.

/** Where a picture lies on the screen, with none of it covered or cut off. */
export interface Placement extends WindowSize {
  /** The number that it was marked with. */
  readonly slot: number;
  readonly x: number;
  readonly y: number;
}

const markInStyle = /;?58;2;(\d+);(\d+);(\d+)$/;
export const mostSlots = 256 ** 2;

export function marked(rows: readonly string[], slot: number): string[] {
  return rows.map((row, index) => `\x1b[58;2;${slot >> 8};${slot & 255};${index}m${row}`);
}

interface Mark {
  readonly slot: number;
  readonly row: number;
}

function markOf(cell: ScreenCell | undefined): Mark | undefined {
  const [, high, low, row] = markInStyle.exec(cell?.style ?? '') ?? [];
  return row === undefined
    ? undefined
    : { slot: 256 * Number(high) + Number(low), row: Number(row) };
}

const withoutMark = memoise((style) => style.replace(markInStyle, ''));

/** A row of the frame: its cells as the terminal is to get them, and the mark on each. */
export interface MarkedRow {
  readonly cells: readonly ScreenCell[];
  readonly marks: readonly (Mark | undefined)[];
}

export function markedRow(line: string): MarkedRow {
  const cells = cellsOf(line);
  if (!line.includes('58;2;')) return { cells, marks: [] };
  return {
    cells: cells.map(({ text, style }) => ({ text, style: withoutMark(style) })),
    marks: cells.map(markOf),
  };
}

function isWhole(
  rows: readonly MarkedRow[],
  { slot, x, y, columns, rows: height }: Placement,
): boolean {
  return range(height).every((row) => {
    const marks = rows[y + row]?.marks.slice(x, x + columns) ?? [];
    return (
      marks.length === columns && marks.every((mark) => mark?.slot === slot && mark.row === row)
    );
  });
}

/** A picture that is partly hidden is not among these, and so stays in blocks. */
export function placementsIn(
  rows: readonly MarkedRow[],
  sizeOf: (slot: number) => WindowSize | undefined,
): Placement[] {
  return rows.flatMap(({ marks }, y) =>
    marks.flatMap((mark, x) => {
      const isCorner = mark?.row === 0 && marks[x - 1]?.slot !== mark.slot;
      const size = isCorner && sizeOf(mark.slot);
      if (!size) return [];
      const placement = { slot: mark.slot, x, y, columns: size.columns, rows: size.rows };
      return isWhole(rows, placement) ? [placement] : [];
    }),
  );
}
