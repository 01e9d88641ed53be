import { type Heading, headingsIn } from './heading-words.js';
import { nonLatinLetter, share } from './measures.js';
import { mostColumns, type Row } from './row.js';
import { least, most } from './weights.js';

type TopRow = 'header' | 'likely header' | 'likely card' | 'card';

/** A cell of the top row, with what speaks for its being a heading. */
interface TopCell {
  readonly text: string;
  /** Each of its words as a heading, where it is one. */
  readonly words: readonly (Heading | undefined)[];
  /** As `Russian` is above `кошка` and `собака`. */
  readonly differsInScript: boolean;
  /** Unlike the cells below it, in script or by its capitals. */
  readonly standsOut: boolean;
}

const digits = /\d+/g;
const startsInLatin = /^\p{sc=Latin}/u;
const hasNoLatin = /^\P{sc=Latin}+$/u;
const startsInOtherScript = new RegExp(`^${nonLatinLetter.source}`, 'u');
/** Longer than most abbreviations. */
const capitalsOnly = /^[\p{Lu} ]{4,}$/u;
const hasLowerCase = /\p{Ll}/u;
const startsInUpperCase = /^\p{Lu}/u;
const startsInLowerCase = /^\p{Ll}/u;
/** `es,it` is two languages, and also a German word with its meaning. `en` is taken for English. */
const codeOrShortWord = /^(?!en)\p{Ll}{2}$/u;

/** Whether the first of some rows is a header: by its words, and by how it stands out. */
export function judgeTop(rows: readonly Row[]): TopRow {
  const cells = tellingCells(rows);
  const known = cells.filter(isKnownHeading);
  const meanings = new Set(known.map(({ words }) => JSON.stringify(words)));
  if (meanings.size >= 2) {
    const mayBeWords = cells.every(({ text }) => codeOrShortWord.test(text));
    return mayBeWords ? 'likely card' : 'header';
  }

  const standingOut = cells.filter(({ standsOut }) => standsOut);
  if (known.length > 0 && standingOut.length === cells.length) return 'header';
  if (standingOut.length >= 2) return 'likely header';
  if (cells.some(({ differsInScript }) => differsInScript)) return 'likely header';
  if (cells.some(({ words }) => words.length > most.wordsInAnyHeading)) return 'card';
  if (rows[0]?.cells.length === 1 && known.some(isLongEnough)) return 'likely header';
  if (known.length > 0) return judgeWithOneMeaning(cells, known);

  const withHeadingWord = cells.filter(({ words }) => words.some(Boolean));
  return withHeadingWord.length >= 2 ? 'likely card' : 'card';
}

/** `mot,word` and `ja,yes` are pairs; with capitals or more columns they may well be headings. */
function judgeWithOneMeaning(cells: readonly TopCell[], known: readonly TopCell[]): TopRow {
  const hasLowerCaseCell = cells.some(({ text }) => startsInLowerCase.test(text));
  if (cells.length > 2 || !hasLowerCaseCell) return 'likely header';
  const isTranslation = known.length > 1;
  return isTranslation || !cells.every(isLongEnough) ? 'card' : 'likely card';
}

function isLongEnough({ text }: TopCell): boolean {
  return text.length >= least.lettersInHeading;
}

function isKnownHeading({ words }: TopCell): boolean {
  return words.length <= most.wordsInKnownHeading && words.every(Boolean);
}

/** The top row's cells, but for those that are empty or come again further down. */
function tellingCells([top, ...rest]: readonly Row[]): TopCell[] {
  const topCells = top?.cells.slice(0, mostColumns) ?? [];
  const repeatsTop = (row: Row): boolean =>
    topCells.every((cell, column) => cell.trim() === row.cells[column]?.trim());
  const rowsBelow = rest.filter((row) => !repeatsTop(row));
  return topCells.flatMap((cell, column) => {
    const text = cell.trim();
    const below = rowsBelow.map(({ cells }) => cells[column]?.trim() ?? '').filter(Boolean);
    return text === '' || comesAgain(text, below) ? [] : [describeCell(text, below)];
  });
}

/** Numbers aside, so that `word 1` comes again in `word 2`. */
function comesAgain(text: string, below: readonly string[]): boolean {
  const withoutNumbers = (cell: string): string => cell.replace(digits, '0');
  return below.map(withoutNumbers).includes(withoutNumbers(text));
}

function describeCell(text: string, below: readonly string[]): TopCell {
  const differsInScript = startsInLatin.test(text)
    ? haveStyle(below, hasNoLatin)
    : startsInOtherScript.test(text) && haveStyle(below, startsInLatin);
  const isShouted = capitalsOnly.test(text) && haveStyle(below, hasLowerCase);
  const differsInCase = startsInUpperCase.test(text) && haveStyle(below, startsInLowerCase);
  const standsOut = differsInScript || differsInCase || isShouted;
  return { text, words: headingsIn(text), differsInScript, standsOut };
}

function haveStyle(cells: readonly string[], style: RegExp): boolean {
  if (cells.length < least.cellsForStyle) return false;
  return share(cells, (cell) => style.test(cell)) >= least.cellsInStyle;
}
