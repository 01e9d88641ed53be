import { readLimited, unusable } from '../../common/read-file.js';
import { listed } from '../../common/words.js';
import { ankiSides } from './anki-text.js';
import { cellsOf, chooseColumns, namesColumns, type Table, textColumns } from './columns.js';
import { decode } from './decode.js';
import { type Parts, splitParts } from './header.js';
import { cardText, collectPairs, joinContinuedLines } from './pairs.js';
import { type Preamble, readPreamble } from './preamble.js';
import {
  filledCells,
  type Reading,
  type ReadingOptions,
  type Row,
  type Skipped,
  Unreadable,
} from './reading.js';
import { parseRows } from './rows.js';
import { detectSeparator, parseSeparator, separatorName } from './separator.js';

function chooseSeparator(preamble: Preamble, given: string | undefined): string | null {
  if (given !== undefined) return parseSeparator(given);
  // A spreadsheet may have saved the rows with another separator than their top line declares.
  const { separator, body } = preamble;
  return separator && body.includes(separator) ? separator : detectSeparator(body);
}

/** A code fence or a table's rule, as in a list copied from a chat or a web page. */
const markdown = /^(```\w*|:?-{3,}:?)$/;

function whyNotText(row: Row, isAnki: boolean): string | undefined {
  const cells = filledCells(row);
  if (cells.length === 0) return 'empty';
  if (isAnki && row.cells.length === 1 && row.cells[0]?.startsWith('#')) return 'a comment';
  return cells.every((cell) => markdown.test(cell)) ? 'Markdown formatting' : undefined;
}

function sortRows(all: readonly Row[], isAnki: boolean): { rows: Row[]; skipped: Skipped[] } {
  const rows: Row[] = [];
  const skipped: Skipped[] = [];
  for (const row of all) {
    const reason = whyNotText(row, isAnki);
    if (reason) skipped.push({ line: row.line, reason });
    else rows.push(row);
  }
  if (rows.length === 0) throw new Unreadable('it holds no cards');
  return { rows, skipped };
}

function partsOf(
  rows: readonly Row[],
  { isAnki, columnNames, reserved }: Preamble,
  separator: string | null,
  options: ReadingOptions,
): Parts {
  if (isAnki && !options.header) {
    const cells = columnNames?.text.split(separator ?? '\t') ?? [];
    return { titles: [], header: columnNames && { line: columnNames.line, cells }, data: rows };
  }
  const width = textColumns({ data: rows, reserved }).length > 1 ? 2 : 1;
  return splitParts(rows, width, options.header ?? (namesColumns(options.columns) || undefined));
}

function someLines(lines: readonly number[]): string {
  const more = lines.length > 5 ? [`${lines.length - 5} more`] : [];
  return listed([...lines.slice(0, 5).map(String), ...more]);
}

export function readDeck(bytes: Buffer, options: ReadingOptions = {}): Reading {
  const { text, encoding, guessed } = decode(bytes, options.encoding);
  const preamble = readPreamble(text);
  const separator = chooseSeparator(preamble, options.separator);
  const sorted = sortRows(parseRows(preamble, separator), preamble.isAnki);
  const { titles, header, data } = partsOf(sorted.rows, preamble, separator, options);

  const names = header?.cells.map(cardText) ?? [];
  const table: Table = { data, names, reserved: preamble.reserved };
  const columns = chooseColumns(table, options.columns);
  const columnCount = textColumns(table).length;
  const isQuizlet = separator === '\t' && !preamble.isAnki && !header && columnCount === 2;
  const { rows, joined } = isQuizlet ? joinContinuedLines(data) : { rows: data, joined: [] };

  const isHeaderAgain = (row: Row): boolean =>
    header !== undefined && filledCells(row).join('\0') === filledCells(header).join('\0');
  const { pairs, skipped } = collectPairs(
    rows
      .filter((row) => !isHeaderAgain(row))
      .map((row) => {
        const cells = cellsOf(table, row, columns);
        return { line: row.line, cells: preamble.isAnki ? ankiSides(cells, preamble.html) : cells };
      }),
  );
  if (pairs.length === 0) {
    const [first] = skipped;
    throw new Unreadable(
      `it holds no pairs${first ? ` (line ${first.line}: ${first.reason})` : ''}`,
    );
  }

  const numbers = columns.map((column) => (column === 'last' ? column : column + 1));
  const notes = [
    guessed && 'It was read as Windows-1252. If letters look wrong, give --encoding.',
    options.columns === undefined &&
      columnCount > 2 &&
      `Using columns ${numbers.join(' and ')}. For others, give --columns, as in --columns 1,last.`,
    separator !== null &&
      columnCount === 1 &&
      'Only one column holds text, so each card matches itself.',
    joined.length > 0 && `Lines without a tab were joined to the one above: ${someLines(joined)}.`,
  ];
  return {
    encoding,
    separator: separator && separatorName(separator),
    header: header ? { line: header.line, names } : null,
    columns: numbers,
    pairs,
    skipped: [
      ...titles.map(({ line }) => ({ line, reason: 'a title above the table' })),
      ...rows.filter(isHeaderAgain).map(({ line }) => ({ line, reason: 'repeats the header' })),
      ...sorted.skipped,
      ...skipped,
    ].sort((a, b) => a.line - b.line),
    notes: notes.filter((note) => note !== false),
  };
}

export function readDeckFile(path: string, options: ReadingOptions): Reading {
  try {
    return readDeck(readLimited(path), options);
  } catch (error) {
    throw error instanceof Unreadable ? unusable(path, error.message) : error;
  }
}
