export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

/** For a terminal that does not report its size. */
const usualWindow: WindowSize = { columns: 80, rows: 24 };

export function windowSize(): WindowSize {
  const { columns, rows } = process.stdout;
  return { columns: columns || usualWindow.columns, rows: rows || usualWindow.rows };
}
