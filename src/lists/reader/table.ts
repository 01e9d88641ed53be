import { at } from '../../arrays.js';
import type { ReadingOptions } from '../../decks/deck.js';
import type { TextPair } from '../../decks/own-deck.js';
import { judgeTop } from './header.js';
import type { Skipped, WhySkipped } from './reading.js';
import { filledCells, hasSpaceAfterSeparator, type Row } from './row.js';

/** What an Anki export says about its rows. */
export interface Layout {
  readonly isAnki?: boolean;
  /** Columns that hold no card text, from 0, with what they do hold. */
  readonly reserved?: ReadonlyMap<number, string>;
  readonly header?: Row | undefined;
  /** Takes markup out of a cell. */
  readonly clean?: ((cell: string) => string) | undefined;
}

export interface Table extends Layout {
  /** The top row, where it may be a header or a card. */
  readonly doubtfulTop: Row | undefined;
  /** The headers of any Markdown tables after the first. */
  readonly laterHeaders: readonly Row[];
  readonly titles: readonly Row[];
  readonly data: readonly Row[];
  readonly skipped: readonly Skipped[];
  /** The columns that hold card text in any row. */
  readonly columnsWithText: readonly number[];
}

export const firstLinesKept = 12;

/** A header is looked for in so many rows from the top. */
const headerSearchRows = 6;
/** A row is judged to be a header or a card among so many rows, itself included. */
const headerSampleRows = 50;

const ankiComment = /^#/;
const markdownHeading = /^#+ /;
const fenceOrRule = /^(?:```\w*|-{3,})$/;
/** A cell of the rule under a table's header. */
const cellOfRule = /^:?-+:?$/;

/** Sorts rows into titles, a header, data and the rest. `headerFlag` is what the flags say. */
export function tableOf(allRows: readonly Row[], layout: Layout, headerFlag?: boolean): Table {
  // Anki writes no titles, and names its columns in a line of its own, if at all.
  const hasHeader = layout.isAnki ? !layout.header && headerFlag === true : headerFlag;
  const content = setAside(allRows, (row) => whyNoCard(row, layout));
  const titleCount = layout.isAnki ? 0 : countTitles(content.kept, hasHeader !== false);
  const titles = content.kept.slice(0, titleCount);
  const rows = content.kept.slice(titleCount);

  const ruled = rowsAboveRules(allRows);
  const { isHeader, isDoubtful } = decideOnTop(rows, hasHeader, ruled);
  const header = isHeader ? rows[0] : layout.header;
  const unrepeated = withoutRepeatedHeader(isHeader ? rows.slice(1) : rows, header);
  const isLaterHeader = (row: Row): boolean => ruled.has(row) && row !== rows[0];
  const body = setAside(unrepeated.kept, (row) =>
    isLaterHeader(row) ? notACard("another table's header") : undefined,
  );
  return {
    ...layout,
    header,
    doubtfulTop: isDoubtful ? rows[0] : undefined,
    laterHeaders: unrepeated.kept.filter(isLaterHeader),
    titles,
    data: body.kept,
    skipped: content.skipped.concat(unrepeated.skipped, body.skipped),
    columnsWithText: findColumnsWithText(body.kept, layout),
  };
}

type Sifted = Readonly<{ kept: readonly Row[]; skipped: readonly Skipped[] }>;

function setAside(rows: readonly Row[], whySkip: (row: Row) => WhySkipped | undefined): Sifted {
  const kept: Row[] = [];
  const skipped: Skipped[] = [];
  for (const row of rows) {
    const why = whySkip(row);
    if (why) skipped.push({ line: row.line, ...why });
    else kept.push(row);
  }
  return { kept, skipped };
}

function notACard(reason: string): WhySkipped {
  return { kind: 'not-a-card', reason };
}

function whyNoCard(row: Row, { isAnki }: Layout): WhySkipped | undefined {
  const cells = filledCells(row);
  if (cells.length === 0) return { kind: 'empty', reason: 'empty' };
  const comment = isAnki ? ankiComment : markdownHeading;
  if (row.cells.length === 1 && comment.test(at(cells, 0))) return notACard('a comment');
  if (isTableRule(row) || cells.every((cell) => fenceOrRule.test(cell))) {
    return notACard('Markdown formatting');
  }
  return undefined;
}

function isTableRule(row: Row): boolean {
  const isRuled = (cell: string): boolean => cell === '' || cellOfRule.test(cell);
  return row.cells.every((cell) => isRuled(cell.trim())) && filledCells(row).length > 1;
}

/** The rows that start a Markdown table. A rule further down a table only divides it. */
function rowsAboveRules(rows: readonly Row[]): Set<Row> {
  const startsTable = (index: number): boolean => (rows[index - 1]?.cells.length ?? 0) < 2;
  const isAboveRule = (index: number): boolean => {
    const next = rows[index + 1];
    return next !== undefined && isTableRule(next);
  };
  return new Set(rows.filter((_, index) => startsTable(index) && isAboveRule(index)));
}

function withoutRepeatedHeader(rows: readonly Row[], header: Row | undefined): Sifted {
  const names = header ? filledCells(header).join() : '';
  if (names === '') return { kept: rows, skipped: [] };
  const repeatsHeader = (row: Row): boolean => filledCells(row).join() === names;
  return setAside(rows, (row) => (repeatsHeader(row) ? notACard('repeats the header') : undefined));
}

function decideOnTop(
  rows: readonly Row[],
  hasHeader: boolean | undefined,
  ruled: ReadonlySet<Row>,
): { isHeader: boolean; isDoubtful: boolean } {
  if (hasHeader !== undefined) return { isHeader: hasHeader, isDoubtful: false };
  const verdict = judgeTop(rows.slice(0, headerSampleRows));
  const isRuled = rows[0] !== undefined && ruled.has(rows[0]);
  if (isRuled) return { isHeader: true, isDoubtful: verdict !== 'header' };
  return {
    isHeader: verdict === 'header' || verdict === 'likely header',
    isDoubtful: verdict === 'likely header' || verdict === 'likely card',
  };
}

/** Titles are the rows above a sure header, or else above the first row of two cells. */
function countTitles(rows: readonly Row[], mayHaveHeader: boolean): number {
  const candidates = mayHaveHeader ? rows.slice(0, headerSearchRows) : [];
  const headerIndex = candidates.findIndex((_, index) => isSureHeader(rows, index));
  if (headerIndex >= 0) return headerIndex;

  const firstWide = rows.findIndex((row) => filledCells(row).length > 1);
  if (firstWide < 0) return 0;
  const row = at(rows, firstWide);
  const next = rows[firstWide + 1];
  const isTitleToo = next && hasGapBetween(row, next) && looksLikeTitle(row, next);
  return isTitleToo ? firstWide + 1 : firstWide;
}

function isSureHeader(rows: readonly Row[], index: number): boolean {
  const row = at(rows, index);
  const next = rows[index + 1];
  if (filledCells(row).length < 2) return false;
  if (next && looksLikeTitle(row, next)) return false;
  const isUnderLoneRow = index === 1 && hasGapBetween(at(rows, 0), row);
  const isUnderTitles = rows.slice(0, index).every((above) => looksLikeTitle(above, row));
  if (!isUnderLoneRow && !isUnderTitles) return false;
  return judgeTop(rows.slice(index, index + headerSampleRows)) === 'header';
}

/** Narrower than a row under it, or split at a comma of its prose as `French, week 3` is. */
function looksLikeTitle(row: Row, rowBelow: Row): boolean {
  if (filledCells(row).length < filledCells(rowBelow).length) return true;
  return hasSpaceAfterSeparator(row) && !hasSpaceAfterSeparator(rowBelow);
}

function hasGapBetween(row: Row, rowBelow: Row): boolean {
  return rowBelow.line > row.line + 1;
}

function findColumnsWithText(rows: readonly Row[], { reserved }: Layout): number[] {
  const columns = new Set<number>();
  for (const { cells } of rows) {
    cells.forEach((cell, column) => {
      if (cell.trim() !== '') columns.add(column);
    });
  }
  return [...columns].filter((column) => !reserved?.has(column)).sort((a, b) => a - b);
}

/** How one option, such as the encoding, was settled. */
export interface Choice {
  readonly used: string;
  /** Whether another value has a strong claim. */
  readonly isDoubtful: boolean;
  /** The other values that might be right, the likeliest first. */
  readonly alternatives: readonly string[];
  /** Of separators: those among them that score nearly as well. */
  readonly rivals?: readonly string[];
}

/** A file as rows, with the choices that were made on the way. */
export interface Source {
  readonly rows: readonly Row[];
  readonly layout: Layout;
  /** The file's first lines with any text, as a person would see them. */
  readonly firstLines: readonly string[];
  /** Lines that were emptied before the text was cut into rows. */
  readonly skipped?: readonly Skipped[];
  readonly encoding?: Choice;
  readonly separator?: Choice;
  readonly sheet?: Choice;
}

/** A file that can be read in several ways, and is unpacked or decoded only once for them. */
export interface OpenFile {
  read(options: ReadingOptions): Source | Promise<Source>;
  /** Every way of reading it that might give an example. Each may hold only the rows near that. */
  waysTo(example: TextPair, options: ReadingOptions): Source[] | Promise<Source[]>;
}
