import { at } from '../../arrays.js';
import type { ReadingOptions } from '../../decks/deck.js';
import { safeText } from '../../text/safe-text.js';
import { describeColumns, numberedFromOne } from './columns.js';
import { doubtsOn, flagFor } from './doubts.js';
import { readByExample } from './example.js';
import { examine, type Findings, optionsFor } from './findings.js';
import { cardText } from './pairs.js';
import type { Reading, Skipped } from './reading.js';
import type { Source, Table } from './table.js';
import { openText } from './text-source.js';
import { isWorkbook, openWorkbook } from './workbook-source.js';

/** More empty lines in a row than this are reported as one. */
const mostEmptyLinesListed = 10;

/** The best reading of a word list, with whatever is in doubt about it. */
export async function readDeck(
  bytes: Buffer,
  given: ReadingOptions = {},
  isFound: (picture: string) => boolean = () => false,
): Promise<Reading> {
  const file = isWorkbook(bytes) ? await openWorkbook(bytes) : openText(bytes, isFound);
  const { findings, options, fits, notes } =
    given.example === undefined
      ? {
          findings: examine(await file.read(given), given),
          options: given,
          fits: () => true,
          notes: [],
        }
      : await readByExample(file, given, given.example);
  const { source, table, sides, found } = findings;
  const settled = settledOptions(findings, options);

  return {
    encoding: source.encoding?.used ?? 'utf-8',
    separator: separatorName(source),
    sheet: source.sheet?.used ?? null,
    header: describeHeader(table),
    textColumns: describeColumns(table),
    columns: [numberedFromOne(sides.front.column), numberedFromOne(sides.back.column)],
    pairs: found.pairs,
    pairLines: found.lines,
    skipped: everySkippedLine(findings),
    notes: [...notes, ...encodingNotes(source, options)],
    doubts: await doubtsOn(findings, file, { given, options, fits }),
    options: settled,
    flags: flagsFor(settled),
    firstLines: source.firstLines.map((line) => safeText(line.replaceAll('\t', '  '))),
  };
}

function separatorName({ separator }: Source): Reading['separator'] {
  return separator && separator.used !== 'none' ? separator.used : null;
}

function describeHeader({ header }: Table): Reading['header'] {
  return header ? { line: header.line, names: header.cells.map(cardText) } : null;
}

function everySkippedLine({ source, table, found }: Findings): Skipped[] {
  const titles = table.titles.map(({ line }): Skipped => ({
    line,
    kind: 'not-a-card',
    reason: 'a title above the table',
  }));
  const emptied = source.skipped ?? [];
  const emptiedLines = new Set(emptied.map(({ line }) => line));
  const setAside = table.skipped.filter(({ line }) => !emptiedLines.has(line));
  const skipped = [...emptied, ...titles, ...setAside, ...found.faults, ...found.repeats];
  return withEmptyRunsJoined(skipped.sort((a, b) => a.line - b.line));
}

function withEmptyRunsJoined(skipped: readonly Skipped[]): Skipped[] {
  const runs: Skipped[][] = [];
  for (const one of skipped) {
    const last = runs.at(-1)?.at(-1);
    if (one.kind === 'empty' && last?.kind === 'empty' && last.line === one.line - 1) {
      runs.at(-1)?.push(one);
    } else runs.push([one]);
  }
  return runs.flatMap((run) =>
    run.length > mostEmptyLinesListed
      ? { ...at(run, 0), reason: `empty, down to line ${run.at(-1)?.line}` }
      : run,
  );
}

/** A first row that is surely a header, or surely a card, is left to be judged again if it changes. */
function settledOptions(
  { source, table, sides }: Findings,
  options: ReadingOptions,
): ReadingOptions {
  const isChosen = options.header !== undefined || table.doubtfulTop !== undefined;
  const wasNamed = !isChosen && table.header !== undefined && options.columns !== undefined;
  const header = isChosen || wasNamed ? table.header !== undefined : undefined;
  return { ...optionsFor(source, { front: sides.front.column, back: sides.back.column }), header };
}

/** UTF-8 is found without one. */
function flagsFor(options: ReadingOptions): string {
  const needed = (['sheet', 'separator', 'columns', 'header', 'encoding'] as const).flatMap(
    (option) => {
      const value = options[option];
      return value === undefined || value === 'utf-8' ? [] : flagFor({ option, value });
    },
  );
  return needed.join(' ');
}

function encodingNotes({ encoding }: Source, options: ReadingOptions): string[] {
  if (!encoding || options.encoding || encoding.used.startsWith('utf')) return [];
  const name = encoding.used.replace('windows', 'Windows');
  return [`It was read as ${name}. If letters look wrong, give --encoding.`];
}

export { readTypedLine } from './typed-line.js';
