import { at } from '../../arrays.js';
import type { Problem } from '../../problem.js';
import { excerpt, quoted } from '../../text/safe-text.js';
import { holdsPicture } from './anki-text.js';
import {
  type CardColumns,
  cellIn,
  choosesByName,
  type Column,
  describeColumns,
  findColumns,
  numberedFromOne,
} from './columns.js';
import { doubtsOn, type Findings } from './doubts.js';
import { joinLines } from './joined-lines.js';
import { cardText, collectPairs } from './pairs.js';
import { type Reading, type ReadingOptions, refusal, type Skipped } from './reading.js';
import { bestSides, type Sides } from './score.js';
import type { Choice, Source } from './source.js';
import { type Table, tableOf } from './table.js';
import { textSource } from './text-source.js';
import { isWorkbook, workbookSource } from './workbook-source.js';

const previewRows = 8;
const previewColumns = 200;

/** The best reading of a word list, with whatever is in doubt about it. */
export async function readDeck(bytes: Buffer, options: ReadingOptions = {}): Promise<Reading> {
  const readSource = isWorkbook(bytes) ? workbookSource : textSource;
  const source = await readSource(bytes, options);
  const unjoined = tableOf(source.rows, source.layout, headerFlag(source, options));
  if (!unjoined.header && unjoined.data.length === 0)
    throw refusal('no-pairs', 'it holds no cards');

  const { table, notes: joinNotes } = joinLines(source, unjoined);
  const sides = bestSides(table);
  const columns = chooseColumns(table, sides, options);
  const found = collectPairs(table, columns);
  if (found.pairs.length === 0) throw whyNoPairs(table, columns, found.faults);

  const findings = { source, table, sides, found, joinNotes };
  return {
    encoding: source.encoding?.used ?? 'utf-8',
    separator: separatorName(source),
    sheet: source.sheet?.used ?? null,
    header: describeHeader(table),
    textColumns: describeColumns(table),
    columns: [numberedFromOne(columns.front), numberedFromOne(columns.back)],
    pairs: found.pairs,
    skipped: everySkippedLine(findings),
    notes: notesOn(findings, options),
    doubts: doubtsOn(findings, options),
    preview: previewOf(findings),
  };
}

/** Choosing a column by its name says that there is a header, as --header does. */
function headerFlag({ rows, layout }: Source, options: ReadingOptions): boolean | undefined {
  if (options.header !== undefined) return options.header;
  if (!layout.isAnki && choosesByName(options.columns ?? '', rows[0])) return true;
  return undefined;
}

function chooseColumns(table: Table, sides: Sides, options: ReadingOptions): CardColumns {
  if (options.columns !== undefined) return findColumns(table, options.columns);
  return { front: sides.front.column, back: sides.back.column };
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

function separatorName({ separator }: Source): Reading['separator'] {
  return separator && separator.used !== 'none' ? separator.used : null;
}

function describeHeader({ header }: Table): Reading['header'] {
  return header ? { line: header.line, names: header.cells.map(cardText) } : null;
}

function everySkippedLine({ table, found }: Findings): Skipped[] {
  const titles = table.titles.map(({ line }): Skipped => ({
    line,
    kind: 'not-a-card',
    reason: 'a title above the table',
  }));
  const skipped = [...titles, ...table.skipped, ...found.faults, ...found.repeats];
  return skipped.sort((a, b) => a.line - b.line);
}

function notesOn(findings: Findings, options: ReadingOptions): string[] {
  return [
    encodingNote(findings, options),
    columnsNote(findings, options),
    htmlNote(findings),
    ...findings.joinNotes,
  ].filter((note) => note !== undefined);
}

function encodingNote({ source }: Findings, options: ReadingOptions): string | undefined {
  if (!source.encoding) return undefined;
  const { used, rival } = source.encoding;
  const mayBeWrong = options.encoding ? rival !== undefined : !used.startsWith('utf');
  if (!mayBeWrong) return undefined;
  const name = used.replace('windows', 'Windows');
  return `It was read as ${name}. If letters look wrong, give --encoding.`;
}

function columnsNote(findings: Findings, options: ReadingOptions): string | undefined {
  const { table, sides, found } = findings;
  if (options.columns !== undefined || table.columnsWithText.length <= 2) return undefined;
  const front = numberedFromOne(sides.front.column);
  const back = numberedFromOne(sides.back.column);
  const example = at(found.pairs, 0).map(quoted).join(' = ');
  const advice = 'For others use --columns, as in --columns 1,last.';
  return `Columns ${front} and ${back} give ${example}. ${advice}`;
}

function htmlNote({ source }: Findings): string | undefined {
  return source.guessedHtml ? "HTML and sound tags were removed, as from Anki's notes." : undefined;
}

function previewOf({ source, table }: Findings): Reading['preview'] {
  const rows = table.data.slice(0, previewRows).map((row) => {
    const cells = row.cells.slice(0, previewColumns);
    return cells.map((_, column) => excerpt(cellIn(table, row, column)));
  });
  return {
    rows,
    separators: valuesToTry(source.separator),
    sheets: valuesToTry(source.sheet),
    encodings: valuesToTry(source.encoding),
  };
}

function valuesToTry(choice: Choice | undefined): string[] {
  return choice ? [...new Set([...choice.offered, choice.used])] : [];
}

export { readTypedLine } from './typed-line.js';
