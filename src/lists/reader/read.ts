import { at } from '../../arrays.js';
import type { ReadingOptions } from '../../decks/deck.js';
import { quoted } from '../../text/safe-text.js';
import { describeColumns, numberedFromOne } from './columns.js';
import { doubtsOn } from './doubts.js';
import { examine, type Findings } from './findings.js';
import { cardText } from './pairs.js';
import type { Reading, Skipped } from './reading.js';
import type { Choice, Source, Table } from './table.js';
import { openText } from './text-source.js';
import { isWorkbook, openWorkbook } from './workbook-source.js';

/** More empty lines in a row than this are reported as one. */
const mostEmptyLinesListed = 10;

/** The best reading of a word list, with whatever is in doubt about it. */
export async function readDeck(
  bytes: Buffer,
  options: ReadingOptions = {},
  isFound: (picture: string) => boolean = () => false,
): Promise<Reading> {
  const file = isWorkbook(bytes) ? await openWorkbook(bytes) : openText(bytes, isFound);
  const findings = examine(await file(options), options);
  const { source, table, sides, found } = findings;
  const { doubts, notes } = await doubtsOn(findings, options, file);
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
    notes: [...new Set([...notesOn(findings, options), ...notes])],
    doubts,
    choices: choicesOf(findings),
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
  const { used, isDoubtful } = source.encoding;
  const mayBeWrong = options.encoding ? isDoubtful : !used.startsWith('utf');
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

function choicesOf({ source, joinNotes }: Findings): Reading['choices'] {
  return {
    separators: valuesToTry(source.separator).concat(joinNotes.length > 0 ? ['unjoined'] : []),
    sheets: valuesToTry(source.sheet),
    encodings: valuesToTry(source.encoding),
  };
}

function valuesToTry(choice: Choice | undefined): string[] {
  return choice ? [...new Set([...choice.offered, choice.used])] : [];
}

export { readTypedLine } from './typed-line.js';
