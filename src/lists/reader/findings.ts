import type { ReadingOptions } from '../../decks/deck.js';
import { isProblem, type Problem } from '../../problem.js';
import { hasPictureMarkup } from './anki-text.js';
import {
  type CardColumns,
  choosesByName,
  type ColumnIndex,
  findColumns,
  numberedFromOne,
} from './columns.js';
import { collectPairs, type FoundPairs } from './pairs.js';
import { type Skipped, unreadable } from './reading.js';
import { listLines, neverInText, type Row } from './row.js';
import { bestSides, type Sides, sidesAt } from './score.js';
import { type OpenFile, type Source, type Table, tableOf } from './table.js';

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
    throw unreadable('it holds no cards', 'no-pairs');
  }
  const { table, notes: joinNotes } = joinLines(source, unjoined);
  const sides = chooseSides(table, options);
  const columns = { front: sides.front.column, back: sides.back.column };
  const found = collectPairs(table, columns);
  if (found.pairs.length === 0) throw whyNoPairs(table, columns, found.faults);
  return { source, table, sides, found, joinNotes };
}

/** Nothing where the file gives no pairs with these options. */
export async function findingsWith(
  file: OpenFile,
  options: ReadingOptions,
): Promise<Findings | undefined> {
  try {
    return examine(await file.read(options), options);
  } catch (error) {
    if (isProblem(error)) return undefined;
    throw error;
  }
}

/** The options that read a file in just this way.  */
export function optionsFor(
  { separator, sheet, encoding }: Source,
  { front, back }: CardColumns,
): ReadingOptions {
  return {
    separator: separator?.used,
    sheet: sheet?.used,
    encoding: encoding?.used,
    columns: [front, back].map(numberedFromOne).join(),
  };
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
  const startsWithPicture = (column: ColumnIndex): boolean =>
    column !== 'last' && hasPictureMarkup(firstCells[column] ?? '');
  if (startsWithPicture(columns.front)) return unreadable('its fronts are pictures', 'pictures');
  if (startsWithPicture(columns.back)) return unreadable('its backs are pictures', 'pictures');
  const [fault] = faults;
  if (fault) {
    return unreadable(`it holds no pairs (line ${fault.line}: ${fault.reason})`, 'no-pairs');
  }
  return unreadable('it holds no pairs', 'no-pairs');
}

// Several lines may be one card. That is also how two cards get run together, so the user is told.

/** Within one cell, a later line that has a separator with no space after it, as a row would. */
const rowInsideCell = new RegExp(String.raw`\n[^${neverInText}\n\t,;|]*[\t,;|]\S`);

/** The table with each card in one row, and a note for each way in which lines were joined. */
function joinLines(source: Source, table: Table): { table: Table; notes: string[] } {
  // A workbook's rows are never in doubt.
  if (!source.separator) return { table, notes: [] };

  const isTabbedPairs = source.separator.used === 'tab' && table.columnsWithText.length === 2;
  const mayBeQuizlet = isTabbedPairs && !table.isAnki && !table.header;
  const { rows, continuations } = mayBeQuizlet
    ? joinContinuedLines(table.data)
    : { rows: table.data, continuations: [] };
  const joinedByQuotes = table.data.filter(mayHoldStrayQuotes);

  const notes: string[] = [];
  if (continuations.length > 0) {
    notes.push(`Lines without a tab were joined to the one above: ${listLines(continuations)}.`);
  }
  if (joinedByQuotes.length > 0) {
    const lines = listLines(joinedByQuotes);
    notes.push(`Check the quotes that join lines into one card, from line ${lines}.`);
  }
  return { table: { ...table, data: rows }, notes };
}

function mayHoldStrayQuotes({ cells }: Row): boolean {
  return rowInsideCell.test(cells.join(neverInText));
}

/** In Quizlet's export, a line without a tab goes on with the definition just above it. */
function joinContinuedLines(allRows: readonly Row[]): { rows: Row[]; continuations: Row[] } {
  const rows: Row[] = [];
  const continuations: Row[] = [];
  let openCard: string[] | undefined;
  for (const [index, row] of allRows.entries()) {
    const followsDirectly = allRows[index - 1]?.line === row.line - 1;
    if (openCard && followsDirectly && row.cells.length === 1) {
      openCard[1] += `\n${row.cells[0]}`;
      continuations.push(row);
    } else {
      const cells = [...row.cells];
      rows.push({ line: row.line, cells });
      openCard = hasDefinition(row) ? cells : undefined;
    }
  }
  return { rows, continuations };
}

function hasDefinition({ cells }: Row): boolean {
  return cells.length === 2 && cells[1]?.trim() !== '';
}
