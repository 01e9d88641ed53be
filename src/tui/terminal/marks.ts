import { at, range } from '../../arrays.js';
import { memoise } from '../../memoise.js';
import type { WindowSize } from '../../system/window.js';
import { cellsOf, parametersOf, type ScreenCell } from './cells.js';

// Ink knows nothing of real pixels. So a picture is laid out as blocks whose cells carry a mark, and
// is found again in the finished frame. The mark is the colour of an underline that is never drawn.

/** Where a picture lies on the screen, with none of it covered or cut off. */
export interface Placement extends WindowSize {
  /** The number that it was marked with. */
  readonly slot: number;
  readonly x: number;
  readonly y: number;
}

const markStart = '58;2;';
export const mostSlots = 256 ** 2;
/** No picture has a row of this number. */
const caretRow = 255;

export function marked(rows: readonly string[], slot: number): string[] {
  return rows.map((row, index) => `\x1b[${markStart}${slot >> 8};${slot & 255};${index}m${row}`);
}

/** Marks where the terminal's own cursor is to rest, since an input method draws there. */
export function withCaret(text: string): string {
  return `\x1b[${markStart}0;0;${caretRow}m${text}\x1b[59m`;
}

interface CellMark {
  readonly slot: number;
  readonly row: number;
}

const splitStyle = memoise((style): { look: string; mark: CellMark | undefined } => {
  const parameters = parametersOf(style);
  const mark = parameters.find((parameter) => parameter.startsWith(markStart));
  if (!mark) return { look: style, mark: undefined };
  const [high = 0, low = 0, row = 0] = mark.slice(markStart.length).split(';').map(Number);
  const look = parameters.filter((parameter) => parameter !== mark).join(';');
  return { look, mark: { slot: 256 * high + low, row } };
});

/** A row of the frame: its cells as the terminal is to get them, and the mark on each. */
export interface MarkedRow {
  readonly cells: readonly ScreenCell[];
  readonly marks: readonly (CellMark | undefined)[];
}

export function markedRow(line: string): MarkedRow {
  const cells = cellsOf(line);
  if (!line.includes(markStart)) return { cells, marks: [] };
  return {
    cells: cells.map(({ text, style }) => ({ text, style: splitStyle(style).look })),
    marks: cells.map(({ style }) => splitStyle(style).mark),
  };
}

export function caretIn(rows: readonly MarkedRow[]): { x: number; y: number } | undefined {
  const columns = rows.map(({ marks }) => marks.findIndex((mark) => mark?.row === caretRow));
  const y = columns.findIndex((x) => x >= 0);
  return y < 0 ? undefined : { x: at(columns, y), y };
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
