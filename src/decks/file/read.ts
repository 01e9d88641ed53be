import { excerpt, quoted } from '../../text/safe-text.js';
import { holdsPicture } from './anki-text.js';
import { cellIn, describeColumns, findColumns, namesColumns, numberedFromOne } from './columns.js';
import { doubtsOn, joinNotes } from './doubts.js';
import { cardText, collectPairs, joinContinuedLines } from './pairs.js';
import { type Reading, type ReadingOptions, refusal } from './reading.js';
import { bestSides } from './score.js';
import type { Choice } from './source.js';
import { tableOf } from './table.js';
import { textSource } from './text-source.js';
import { isWorkbook, workbookSource } from './workbook-source.js';

const columnAdvice = 'For others use --columns, as in --columns 1,last.';
const all = (choice?: Choice): string[] => [...new Set(choice?.offered.concat(choice.used))];

/** The best reading of a word list, with whatever is in doubt about it. */
export async function readDeck(bytes: Buffer, options: ReadingOptions = {}): Promise<Reading> {
  const isPacked = isWorkbook(bytes);
  const source = await (isPacked ? workbookSource : textSource)(bytes, options);
  const { encoding, separator, sheet, layout } = source;
  const isNamed = !layout.isAnki && namesColumns(options.columns ?? '', source.rows[0]);
  const whole = tableOf(source.rows, layout, options.header ?? (isNamed || undefined));
  const { header, columnsWithText, titles } = whole;
  if (!header && whole.data.length === 0) throw refusal('it holds no cards');

  const isQuizlet =
    separator?.used === 'tab' && !layout.isAnki && !header && columnsWithText.length === 2;
  const [data, joined] = isQuizlet ? joinContinuedLines(whole.data) : [whole.data, []];
  const table = { ...whole, data };
  const sides = bestSides(table);
  const best = [sides.front.column, sides.back.column];
  const columns = options.columns === undefined ? best : findColumns(table, options.columns);
  const found = collectPairs(table, columns);
  const { pairs, faults, repeats } = found;
  if (!pairs[0]) {
    const side = columns.findIndex((column) => holdsPicture(data[0]?.cells[Number(column)] ?? ''));
    if (side >= 0) throw refusal(`its ${side === 0 ? 'fronts' : 'backs'} are pictures`);
    const why = faults[0] ? ` (line ${faults[0].line}: ${faults[0].reason})` : '';
    throw refusal(`it holds no pairs${why}`);
  }

  const joins = isPacked ? [] : joinNotes(whole.data, joined);
  const name = encoding?.used ?? 'utf-8';
  const title = name.replace('windows', 'Windows');
  const isGuess = options.encoding ? encoding?.rival !== undefined : !name.startsWith('utf');
  const choice = `${columns.map(numberedFromOne).join(' and ')} give ${pairs[0].map(quoted).join(' = ')}`;
  const notes = [
    isGuess && `It was read as ${title}. If letters look wrong, give --encoding.`,
    columns === best && columnsWithText.length > 2 && `Columns ${choice}. ${columnAdvice}`,
    source.guessedHtml === true && "HTML and sound tags were removed, as from Anki's notes.",
  ].filter((note) => note !== false);
  const above = titles.map(({ line }) => ({ line, reason: 'a title above the table' }));
  const rows = data
    .slice(0, 8)
    .map((row) => row.cells.slice(0, 200).map((_, column) => excerpt(cellIn(table, row, column))));
  return {
    encoding: name,
    separator: separator && separator.used !== 'none' ? separator.used : null,
    sheet: sheet?.used ?? null,
    header: header ? { line: header.line, names: header.cells.map(cardText) } : null,
    textColumns: describeColumns(table),
    columns: columns.map(numberedFromOne),
    pairs,
    skipped: above.concat(table.skipped, faults, repeats).sort((a, b) => a.line - b.line),
    notes: [...notes, ...joins],
    doubts: doubtsOn({ ...source, ...sides, ...found, table, joins }, options),
    preview: { rows, separators: all(separator), sheets: all(sheet), encodings: all(encoding) },
  };
}
