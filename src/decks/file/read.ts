import { readLimited, unusable } from '../../system/read-file.js';
import { ankiSides, hasAnkiMarkup } from './anki-text.js';
import {
  cellsOf,
  chooseColumns,
  describeColumns,
  namesColumns,
  type Table,
  textColumns,
} from './columns.js';
import { decode } from './decode.js';
import { type Parts, splitParts } from './header.js';
import { notesOn, suspectQuotes } from './notes.js';
import { cardText, collectPairs, joinContinuedLines } from './pairs.js';
import { type Preamble, readPreamble } from './preamble.js';
import { filledCells, type Reading, type ReadingOptions, type Row, Unreadable } from './reading.js';
import { parseRows, rowsWithText } from './rows.js';
import { detectSeparator, parseSeparator, separatorName } from './separator.js';

function chooseSeparator({ separator, body }: Preamble, given: string | undefined): string | null {
  if (given !== undefined) return parseSeparator(given);
  // A spreadsheet may have saved the rows with another separator than their top line declares.
  return separator && body.includes(separator) ? separator : detectSeparator(body);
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
  const isBareList = textColumns(rows, reserved).length < 2;
  return splitParts(
    rows,
    isBareList,
    options.header ?? (namesColumns(options.columns, rows) || undefined),
  );
}

export function readDeck(bytes: Buffer, options: ReadingOptions = {}): Reading {
  const { text, encoding, guessed } = decode(bytes, options.encoding);
  const preamble = readPreamble(text);
  const separator = chooseSeparator(preamble, options.separator);
  const found = rowsWithText(parseRows(preamble, separator), preamble.isAnki);
  const { titles, header, data } = partsOf(found.rows, preamble, separator, options);

  const names = header?.cells.map(cardText) ?? [];
  const headerText = header && filledCells(header).join('\0');
  const headersAgain = new Set(
    header && data.filter((row) => filledCells(row).join('\0') === headerText),
  );
  const kept = data.filter((row) => !headersAgain.has(row));
  const { reserved } = preamble;
  const table: Table = { data: kept, names, reserved, withText: textColumns(kept, reserved) };
  const columns = chooseColumns(table, options.columns);
  const available = describeColumns(table);

  const isExport = preamble.isAnki || (separator === '\t' && !header);
  const isQuizlet = isExport && !preamble.isAnki && available.length === 2;
  const { rows, joined } = isQuizlet
    ? joinContinuedLines(table.data)
    : { rows: table.data, joined: [] };
  const guessedMarkup = isExport && preamble.html === undefined && hasAnkiMarkup(preamble.body);
  const isHtml = preamble.html ?? guessedMarkup;
  const { pairs, skipped } = collectPairs(
    rows.map((row) => {
      const cells = cellsOf(table, row, columns);
      return {
        line: row.line,
        cells: preamble.isAnki || isHtml ? ankiSides(cells, isHtml) : cells,
      };
    }),
  );
  if (pairs.length === 0) {
    const [first] = skipped;
    throw new Unreadable(
      `it holds no pairs${first ? ` (line ${first.line}: ${first.reason})` : ''}`,
    );
  }

  const reading = {
    encoding,
    separator: separator && separatorName(separator),
    header: header ? { line: header.line, names } : null,
    textColumns: available,
    columns: columns.map((column) => (column === 'last' ? column : column + 1)),
    pairs,
    skipped: [
      ...titles.map(({ line }) => ({ line, reason: 'a title above the table' })),
      ...[...headersAgain].map(({ line }) => ({ line, reason: 'repeats the header' })),
      ...found.skipped,
      ...skipped,
    ].sort((a, b) => a.line - b.line),
  };
  const guesses = {
    encoding: guessed,
    columns: options.columns === undefined,
    markup: guessedMarkup,
    joinedLines: joined,
  };
  return { ...reading, notes: notesOn(reading, guesses, suspectQuotes(table.data, separator)) };
}

export function readDeckFile(path: string, options: ReadingOptions): Reading {
  try {
    return readDeck(readLimited(path), options);
  } catch (error) {
    throw error instanceof Unreadable ? unusable(path, error.message) : error;
  }
}
