import { at } from '../../common/lists.js';
import { quoted } from '../../common/safe-text.js';
import { headingMeaning } from './heading-words.js';
import { filledCells, type Row, Unreadable } from './reading.js';

export interface Parts {
  readonly titles: readonly Row[];
  readonly header: Row | undefined;
  readonly data: readonly Row[];
}

/** A header is looked for this far down, under titles. */
const deepestHeader = 6;

const styles: readonly (readonly [heading: RegExp, data: RegExp])[] = [
  [/^\p{Lu}/u, /^\p{Ll}/u],
  [/\p{Script=Latin}/u, /^\P{Script=Latin}+$/u],
];

/** How many of a row's cells are written unlike all those below them, as a heading would be. */
function cellsStandingOut({ cells }: Row, below: readonly Row[]): number {
  return cells.slice(0, 20).filter((cell, column) => {
    const others = below.flatMap((row) => row.cells[column]?.trim() || []);
    return styles.some(
      ([heading, data]) =>
        others.length >= 2 &&
        heading.test(cell.trim()) &&
        others.filter((other) => data.test(other)).length >= others.length * 0.9,
    );
  }).length;
}

/** `word 1` beside `word 2` is one of a series, and no heading. */
function areInSeries(row: Row, next: Row | undefined): boolean {
  const pattern = (one: Row): string => filledCells(one).join().replace(/\d+/g, '0');
  return next !== undefined && pattern(row) === pattern(next) && /\d/.test(row.cells.join());
}

function judge(rows: readonly Row[], index: number): 'header' | 'data' | 'unsure' {
  const row = at(rows, index);
  const below = rows.slice(index + 1, index + 51);
  if (areInSeries(row, below[0]) || areInSeries(row, rows[index - 1])) return 'data';
  const cells = filledCells(row);
  const meanings = cells.slice(0, 20).flatMap((cell) => headingMeaning(cell) ?? []);
  const standingOut = cellsStandingOut(row, below);
  if (new Set(meanings).size >= 2) return 'header';
  if (meanings.length === 0) return standingOut >= 2 ? 'unsure' : 'data';
  if (standingOut === cells.length) return 'header';
  // `mot,word` and `en,in` are likely pairs; with capitals they may as well be headings.
  const isCapitalised = cells.every((cell) => /^\P{Ll}/u.test(cell));
  const isTranslation = meanings.length > 1 || cells.some((cell) => cell.length <= 3);
  return isTranslation && !isCapitalised ? 'data' : 'unsure';
}

/** A title fills fewer cells than the table under it, or is split only at a comma of its prose. */
function isTitle(rows: readonly Row[], index: number, tableStart: number): boolean {
  const [row, first] = [at(rows, index), at(rows, tableStart)];
  const isProse = ({ cells }: Row): boolean => cells[1]?.startsWith(' ') ?? false;
  return (
    filledCells(row).length < filledCells(first).length ||
    (isProse(row) && !isProse(first)) ||
    first.line - row.line > tableStart - index
  );
}

function startOfTable(rows: readonly Row[], width: number): number {
  const top = rows.slice(0, deepestHeader);
  const underTitles = top.findIndex(
    (_, start) =>
      judge(rows, start) === 'header' &&
      filledCells(at(rows, start)).length >= width &&
      (start === 0 ||
        (width > 1 && top.slice(0, start).every((_, above) => isTitle(rows, above, start)))),
  );
  if (underTitles >= 0) return underTitles;
  const firstFull = rows.findIndex((row) => filledCells(row).length >= width);
  const [row, next] = [rows[firstFull], rows[firstFull + 1]];
  const isProseApart =
    row?.cells[1]?.startsWith(' ') &&
    next &&
    next.line > row.line + 1 &&
    !next.cells[1]?.startsWith(' ');
  return Math.max(0, firstFull) + (isProseApart ? 1 : 0);
}

/**
 * Splits rows that hold text into titles, a header and data. `width` is 1 for a bare list and 2
 * for pairs; `hasHeader` is what the flags say, if anything.
 */
export function splitParts(rows: readonly Row[], width: 1 | 2, hasHeader?: boolean): Parts {
  const start =
    hasHeader === false
      ? Math.max(
          0,
          rows.findIndex((row) => filledCells(row).length >= width),
        )
      : startOfTable(rows, width);
  const first = at(rows, start);
  const verdict = hasHeader === undefined ? judge(rows, start) : hasHeader ? 'header' : 'data';
  if (verdict === 'unsure') {
    throw new Unreadable(
      `line ${first.line}, ${quoted(filledCells(first).join(', '))}, may be a header or a card. ` +
        'Settle it with --header or --no-header',
    );
  }
  const header = verdict === 'header' ? first : undefined;
  return { titles: rows.slice(0, start), header, data: rows.slice(header ? start + 1 : start) };
}
