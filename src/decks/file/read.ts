import { Problem } from '../../problem.js';
import { excerpt, quoted } from '../../text/safe-text.js';
import { picture } from './anki-text.js';
import {
  cellIn,
  describeColumns,
  findColumns,
  indexIn,
  namesColumns,
  numbered,
} from './columns.js';
import { columnDoubts, doubt, headerDoubts, someLines } from './doubts.js';
import { cardText, collectPairs, joinContinuedLines } from './pairs.js';
import type { Reading, ReadingOptions } from './reading.js';
import { bestSides } from './score.js';
import { textSource, workbookSource } from './sources.js';
import { tableOf } from './table.js';

/** The best reading of a word list. A refusal is worded to follow "Cannot use PATH: ". */
export async function readDeck(bytes: Buffer, options: ReadingOptions = {}): Promise<Reading> {
  const isPacked = bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
  const {
    rows: all,
    layout,
    choices,
    ...source
  } = await (isPacked ? workbookSource : textSource)(bytes, options);
  const { columns: spec } = options;
  const isNamed = !layout.isAnki && namesColumns(spec ?? '', all[0]);
  const table = tableOf(all, layout, options.header ?? (isNamed || undefined));
  const { header, data, withText } = table;
  if (!header && data.length === 0) throw new Problem('file', 'it holds no cards');

  const isQuizlet =
    source.separator === 'tab' && !layout.isAnki && !header && withText.length === 2;
  const { rows, joined } = isQuizlet ? joinContinuedLines(data) : { rows: data, joined: [] };
  const sides = bestSides({ ...table, data: rows });
  const columns =
    spec === undefined ? [sides.front.column, sides.back.column] : findColumns(table, spec);
  const { pairs, faults, repeats } = collectPairs(table, rows, columns);
  const [first] = pairs;
  if (!first) {
    const side = columns.findIndex((column) =>
      rows.some((row) => picture.test(row.cells[indexIn(table, row, column)] ?? '')),
    );
    const why = faults[0] ? ` (line ${faults[0].line}: ${faults[0].reason})` : '';
    throw new Problem(
      'file',
      side < 0 ? `it holds no pairs${why}` : `its ${side ? 'backs' : 'fronts'} are pictures`,
    );
  }

  // A quoted field whose lines look like rows may be two stray quotes that have found each other.
  const merged = data.filter(({ cells }) =>
    cells.some((cell) => /\n[^\n\t,;|]*[\t,;|][^ \n][^\n]*$/.test(cell)),
  );
  const joins = [
    joined.length > 0 && `Lines without a tab were joined to the one above: ${someLines(joined)}.`,
    merged.length > 0 &&
      `Check the quotes that join several lines into one card, from line ${someLines(merged)}.`,
  ].flatMap((note) => note || []);
  const isBare = pairs.every(([front, back]) => front === back);
  const bare = 'Each line matches itself, as no second side was found.';
  const isSplitOpen = options.separator === undefined && (!isPacked || spec === undefined);
  return {
    ...source,
    header: header ? { line: header.line, names: header.cells.map(cardText) } : null,
    textColumns: describeColumns(table),
    columns: columns.map(numbered),
    pairs,
    skipped: table.titles
      .map(({ line }) => ({ line, reason: 'a title above the table' }))
      .concat(table.skipped, faults, repeats)
      .sort((a, b) => a.line - b.line),
    notes: [
      ...source.notes,
      ...(spec === undefined && withText.length > 2
        ? [
            `Columns ${columns.map(numbered).join(' and ')} give ${first.map(quoted).join(' = ')}. For others use --columns, as in --columns 1,last.`,
          ]
        : []),
      ...joins,
    ],
    doubts: [
      ...source.doubts,
      ...(isBare && isSplitOpen
        ? [
            isPacked
              ? doubt('bare-list', bare, 'columns', `${numbered(sides.front.column)}`)
              : doubt('bare-list', bare, 'separator', 'line'),
          ]
        : []),
      ...(isSplitOpen && source.separator
        ? joins.map((join) => doubt('uneven', join, 'separator', source.separator ?? ''))
        : []),
      ...headerDoubts(table),
      ...(spec === undefined ? columnDoubts(table, sides, faults) : []),
    ],
    preview: {
      ...choices,
      rows: rows
        .slice(0, 8)
        .map((row) =>
          row.cells
            .slice(0, (withText[25] ?? 99) + 1)
            .map((_, column) => excerpt(cellIn(table, row, column))),
        ),
    },
  };
}
