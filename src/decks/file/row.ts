/** `line` is the one on which the row starts, from 1. */
export type Row = Readonly<{ line: number; cells: readonly string[] }>;

export function filledCells(row: Row): string[] {
  return row.cells.map((cell) => cell.trim()).filter(Boolean);
}
