import { at } from '../../arrays.js';
import { quoted } from '../../text/safe-text.js';
import { headingMeaning, mentionsHeading } from './heading-words.js';
import { filledCells, type Row, Unreadable } from './reading.js';
import { countTitles } from './titles.js';

export interface Parts {
  readonly titles: readonly Row[];
  readonly header: Row | undefined;
  readonly data: readonly Row[];
}

type Style = readonly [heading: RegExp, data: RegExp];

const capitalAboveLowerCase: Style = [/^\p{Lu}/u, /^\p{Ll}/u];
const latinAboveOtherSigns: Style = [/\p{Script=Latin}/u, /^\P{Script=Latin}+$/u];
const [rowsCompared, cellsCompared] = [50, 20];

/** How many of a row's cells are written unlike all those below them, as a heading would be. */
function standingOut({ cells }: Row, below: readonly Row[], ...styles: Style[]): number {
  return cells.slice(0, cellsCompared).filter((cell, column) => {
    const others = below.flatMap((row) => row.cells[column]?.trim() || []);
    return styles.some(
      ([heading, data]) =>
        others.length >= 2 &&
        heading.test(cell.trim()) &&
        others.filter((other) => data.test(other)).length >= others.length * 0.9,
    );
  }).length;
}

/** Without those that the next or last row repeats, as in `French,chat` or `word 1`, `word 2`. */
function distinctiveCells(rows: readonly Row[], index: number): string[] {
  const pattern = (cell = ''): string => cell.trim().replace(/\d+/g, '0');
  const neighbour = rows[index + 1] ?? rows[index - 1];
  return at(rows, index)
    .cells.slice(0, cellsCompared)
    .filter(
      (cell, column) => cell.trim() !== '' && pattern(cell) !== pattern(neighbour?.cells[column]),
    )
    .map((cell) => cell.trim());
}

function judge(rows: readonly Row[], index: number): 'header' | 'data' | 'unsure' {
  const row = at(rows, index);
  const below = rows.slice(index + 1, index + 1 + rowsCompared);
  const cells = distinctiveCells(rows, index);
  const meanings = cells.flatMap((cell) => headingMeaning(cell) ?? []);
  const unlike = standingOut(row, below, capitalAboveLowerCase, latinAboveOtherSigns);

  // `es,it` is two languages, and also a German word with its meaning.
  const mayBeWords = cells.every((cell) => /^(?!en)\p{Ll}{2}$/u.test(cell));
  if (new Set(meanings).size >= 2) return mayBeWords ? 'unsure' : 'header';
  if (meanings.length === 0) {
    const isOdd = unlike >= 2 || standingOut(row, below, latinAboveOtherSigns) > 0;
    return isOdd || new Set(cells.flatMap(mentionsHeading)).size >= 3 ? 'unsure' : 'data';
  }
  if (unlike === cells.length) return 'header';
  // `mot,word` and `ja,yes` are likely pairs; with capitals they may as well be headings.
  const isCapitalised = cells.every((cell) => /^\P{Ll}/u.test(cell));
  const isTranslation = meanings.length > 1 || cells.some((cell) => cell.length <= 2);
  return isTranslation && !isCapitalised ? 'data' : 'unsure';
}

/** Splits rows that hold text into titles, a header and data. `hasHeader` is what the flags say. */
export function splitParts(rows: readonly Row[], isBareList: boolean, hasHeader?: boolean): Parts {
  const isHeader = (index: number): boolean =>
    hasHeader !== false && judge(rows, index) === 'header';
  const start = isBareList ? 0 : countTitles(rows, isHeader);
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
