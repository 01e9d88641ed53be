import type { Row } from './row.js';

/** The separator itself, or a sticky pattern for a run of spaces. It holds no quote or line end. */
export type Separator = string | RegExp;

interface Dialect {
  readonly separator: Separator;
  /** Whether spaces may stand around a quoted cell, as in `a, "b"`. */
  readonly allowsPadding: boolean;
  /** Whether a line that starts with # is one cell, whatever separators it holds. */
  readonly hasComments: boolean;
  /** Quizlet separates with tabs and quotes nothing, so its quotes are a card's own text. */
  readonly mayBeQuizlet: boolean;
}

/** `end` is the position of the separator or line end that follows the cell. */
type Cell = Readonly<{ text: string; end: number }>;

/** A cell with more doubled quotes than this is read as it stands. */
const mostDoubledQuotes = 10_000;

/** From just after a quote: a line end and then a tab, both before the next quote. */
const runsIntoTabbedLine = /[^"\n]*\n[^"\t]*\t/y;

/** Cuts text into rows. Quotes work as in CSV, but one that is never closed is only text. */
export function cut(wholeText: string, separator: Separator, isAnki = false): Row[] {
  const text = withoutBlankEnd(wholeText);
  const dialect: Dialect = {
    separator,
    allowsPadding: typeof separator === 'string' && !separator.includes(' '),
    hasComments: isAnki,
    mayBeQuizlet: separator === '\t' && !isAnki,
  };
  const rows: Row[] = [];
  let line = 1;
  let start = 0;
  while (start < text.length) {
    const { cells, end } = readRow(text, start, dialect);
    rows.push({ line, cells });
    line += 1 + countLineEnds(text, start, end);
    start = end + 1;
  }
  return rows;
}

function readRow(text: string, start: number, dialect: Dialect): { cells: string[]; end: number } {
  if (dialect.hasComments && text[start] === '#') {
    const end = endOfLine(text, start);
    return { cells: [text.slice(start, end)], end };
  }
  const cells: string[] = [];
  let position = start;
  for (;;) {
    const cell = readQuotedCell(text, position, dialect) ?? readBareCell(text, position, dialect);
    cells.push(cell.text);
    if (isEndOfLine(text, cell.end)) return { cells, end: cell.end };
    position = cell.end + separatorLengthAt(text, cell.end, dialect);
  }
}

function readBareCell(text: string, start: number, dialect: Dialect): Cell {
  let end = start;
  while (!isEndOfCell(text, end, dialect)) end++;
  return { text: text.slice(start, end), end };
}

/** Gives nothing unless the quotes enclose the whole cell, as they do not in `"hi" to a friend`. */
function readQuotedCell(text: string, start: number, dialect: Dialect): Cell | undefined {
  const opening = skipPadding(text, start, dialect);
  if (text[opening] !== '"') return undefined;
  const inside = opening + 1;
  if (dialect.mayBeQuizlet && matchLengthAt(text, inside, runsIntoTabbedLine) > 0) return undefined;
  const closing = findClosingQuote(text, inside);
  if (closing === undefined) return undefined;
  const end = skipPadding(text, closing + 1, dialect);
  if (!isEndOfCell(text, end, dialect)) return undefined;
  return { text: text.slice(inside, closing).replaceAll('""', '"'), end };
}

function findClosingQuote(text: string, start: number): number | undefined {
  let position = start;
  for (let doubled = 0; doubled <= mostDoubledQuotes; doubled++) {
    const quote = text.indexOf('"', position);
    if (quote < 0) return undefined;
    if (text[quote + 1] !== '"') return quote;
    position = quote + 2;
  }
  return undefined;
}

function skipPadding(text: string, start: number, { allowsPadding }: Dialect): number {
  let position = start;
  while (allowsPadding && text[position] === ' ') position++;
  return position;
}

function isEndOfCell(text: string, position: number, dialect: Dialect): boolean {
  return isEndOfLine(text, position) || separatorLengthAt(text, position, dialect) > 0;
}

function isEndOfLine(text: string, position: number): boolean {
  return position === text.length || text[position] === '\n';
}

function endOfLine(text: string, start: number): number {
  const lineEnd = text.indexOf('\n', start);
  return lineEnd < 0 ? text.length : lineEnd;
}

function countLineEnds(text: string, start: number, end: number): number {
  let count = 0;
  for (let next = endOfLine(text, start); next < end; next = endOfLine(text, next + 1)) count++;
  return count;
}

/** Zero where no separator starts. */
function separatorLengthAt(text: string, position: number, { separator }: Dialect): number {
  if (typeof separator !== 'string') return matchLengthAt(text, position, separator);
  return text.startsWith(separator, position) ? separator.length : 0;
}

function matchLengthAt(text: string, position: number, stickyPattern: RegExp): number {
  stickyPattern.lastIndex = position;
  return stickyPattern.exec(text)?.[0].length ?? 0;
}

/** The last line with text stays whole, as a tab at its end shows an empty cell. */
export function withoutBlankEnd(text: string): string {
  const { length } = text.trimEnd();
  return length === 0 ? '' : text.slice(0, endOfLine(text, length));
}
