import type { Problem } from '../../problem.js';
import { holdsPicture } from './anki-text.js';
import { type CardColumns, choosesByName, type Column, findColumns } from './columns.js';
import { joinLines } from './joined-lines.js';
import { collectPairs, type FoundPairs } from './pairs.js';
import { type ReadingOptions, refusal, type Skipped } from './reading.js';
import { bestSides, type Sides, sidesAt } from './score.js';
import type { Source } from './source.js';
import { type Table, tableOf } from './table.js';

/** What each step of reading a file came to. */
export interface Findings {
  readonly source: Source;
  readonly table: Table;
  /** Those in use, whether --columns or the scorer chose them. */
  readonly sides: Sides;
  readonly found: FoundPairs;
  readonly joinNotes: readonly string[];
}

/** Takes a file's rows as far as its pairs, or refuses it for having none. */
export function examine(source: Source, options: ReadingOptions): Findings {
  const unjoined = tableOf(source.rows, source.layout, headerFlag(source, options));
  if (!unjoined.header && unjoined.data.length === 0) {
    throw refusal('no-pairs', 'it holds no cards');
  }
  const { table, notes: joinNotes } = joinLines(source, unjoined);
  const sides = chooseSides(table, options);
  const columns = { front: sides.front.column, back: sides.back.column };
  const found = collectPairs(table, columns);
  if (found.pairs.length === 0) throw whyNoPairs(table, columns, found.faults);
  return { source, table, sides, found, joinNotes };
}

/** Choosing a column by its name says that there is a header, as --header does. */
function headerFlag({ rows, layout }: Source, options: ReadingOptions): boolean | undefined {
  if (options.header !== undefined) return options.header;
  if (!layout.isAnki && choosesByName(options.columns ?? '', rows[0])) return true;
  return undefined;
}

function chooseSides(table: Table, { columns }: ReadingOptions): Sides {
  return columns === undefined ? bestSides(table) : sidesAt(table, findColumns(table, columns));
}

function whyNoPairs(table: Table, columns: CardColumns, faults: readonly Skipped[]): Problem {
  const firstCells = table.data[0]?.cells ?? [];
  const startsWithPicture = (column: Column): boolean =>
    column !== 'last' && holdsPicture(firstCells[column] ?? '');
  if (startsWithPicture(columns.front)) return refusal('pictures', 'its fronts are pictures');
  if (startsWithPicture(columns.back)) return refusal('pictures', 'its backs are pictures');
  const [fault] = faults;
  if (fault) return refusal('no-pairs', `it holds no pairs (line ${fault.line}: ${fault.reason})`);
  return refusal('no-pairs', 'it holds no pairs');
}
