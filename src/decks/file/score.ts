import { type CardColumns, cellIn, type Column } from './columns.js';
import { fullWeight, headingsIn } from './heading-words.js';
import { commonest, matchesAny, nonLatinLetter, share } from './measures.js';
import { hasSpaceAfterSeparator, mostColumns, neverInText, type Row } from './row.js';
import type { Splitter } from './splitters.js';
import type { Table } from './table.js';

// The one judge of readings. Every measure is a share of some rows, and a score is their product.

/** A column as one side of the cards. */
export interface Side {
  readonly column: Column;
  /** Its cell in each of the sampled rows. */
  readonly texts: readonly string[];
  /** From 0 where every row says the same, to 1 where no two do. */
  readonly variety: number;
  /** Whether it has a heading that a card's side would have, such as `French`. */
  readonly hasSideHeading: boolean;
  readonly score: number;
}

export interface Sides {
  readonly front: Side;
  readonly back: Side;
  /** The other columns, the best first. */
  readonly others: readonly Side[];
  /** Those of them that have a claim to be a side. */
  readonly rivals: readonly Side[];
}

const sampleRows = 200;
const sampleCellLength = 300;

/** How much of its score a column or a splitter loses when every row has the flaw. */
const penalties = {
  notWords: 0.5,
  sameAsFront: 0.8,
  formOfFront: 0.3,
  leftoverSeparator: 0.4,
  tornQuotes: 0.5,
  cutInProse: 0.25,
};

/** How much of a score has to be earned by the merit. */
const weights = { variety: 0.75, evenRows: 0.3, goodSides: 0.3 };

/** The share of the best score that a column needs in order to be taken for each part. */
const margins = { front: 0.7, back: 0.8, rival: 0.6 };

/** Where more rows than this reach the last column, but not all do, the others stop short. */
const leastShareOfFullRows = 0.5;

/** Raising a share to this power leaves little of it unless it is nearly all the rows. */
const nearlyAllPower = 4;

/** A factor from 1 where no row has the flaw, down to `1 - penalty` where all do. */
function penalised(penalty: number, shareFlawed: number): number {
  return 1 - penalty * shareFlawed;
}

/** A factor from `1 - weight` where any merit is 0, up to 1 where all are 1. */
function earned(weight: number, ...merits: number[]): number {
  const partEarned = merits.reduce((product, merit) => product * merit, weight);
  return 1 - weight + partEarned;
}

function shareOfRows(
  front: Side,
  back: Side,
  test: (frontText: string, backText: string) => boolean,
): number {
  return share(front.texts, (text, row) => test(text, back.texts[row] ?? ''));
}

const notWords = [
  /^\P{L}+$/u, // a number
  /^https?:/, // an address
  /\.(mp3|jpe?g|png)$/, // a file's name
  /^[/[].*[/\]]$/, // a pronunciation, as in /kat/ or [kat]
  /[ˈˌǎǐǒǔ]/, // a mark of stress or tone
  /[a-z][1-5]\b/, // a tone's number, as in ni3
];

function varietyOf(texts: readonly string[]): number {
  if (texts.length < 2) return 1;
  return (new Set(texts).size - 1) / (texts.length - 1);
}

function sideOf(table: Table, rows: readonly Row[], column: Column): Side {
  const texts = rows.map((row) => cellIn(table, row, column).trim().slice(0, sampleCellLength));
  const filled = texts.filter(Boolean);
  const variety = varietyOf(filled);
  const shareNotWords = share(filled, (text) => matchesAny(text, notWords));

  const heading = column === 'last' ? undefined : table.header?.cells[column];
  const headingWords = headingsIn(heading ?? '');
  const headingWeight = Math.min(...headingWords.map((word) => word?.weight ?? fullWeight));
  const hasSideHeading = headingWeight === fullWeight && headingWords.some(Boolean);

  const score =
    share(texts, Boolean) *
    earned(weights.variety, variety) *
    penalised(penalties.notWords, shareNotWords) *
    headingWeight;
  return { column, texts, variety, hasSideHeading, score };
}

const threeLetters = /\p{L}{3}/u;
const otherSpellings = [
  /[āáǎàēěèīíǐìōóǒòūúǔù]/, // pinyin
  /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  /^\p{sc=Han}+$/u, // the same word in other Chinese characters
];

/** Another form of the word (`en bil`, `bilen`), or another way to write it (`猫`, `māo`). */
function looksLikeSameWord(front: string, back: string): boolean {
  const lastWord = front.slice(front.lastIndexOf(' ') + 1);
  const stem = threeLetters.exec(lastWord)?.[0] ?? neverInText;
  if (back.startsWith(stem)) return true;
  return nonLatinLetter.test(front) && matchesAny(back, otherSpellings);
}

/** The side with its score as the back of a given front, which it should not just repeat. */
function asBackOf(front: Side, side: Side): Side {
  const same = shareOfRows(front, side, (frontText, backText) => frontText === backText);
  const sameWord = shareOfRows(front, side, looksLikeSameWord);
  const unlikeness =
    penalised(penalties.sameAsFront, same) * penalised(penalties.formOfFront, sameWord);
  return { ...side, score: side.score * unlikeness };
}

function nearBest(sides: readonly Side[], margin: number): Side[] {
  const bestScore = Math.max(...sides.map(({ score }) => score));
  return sides.filter(({ score }) => score >= bestScore * margin);
}

function evenSample(rows: readonly Row[]): Row[] {
  const step = Math.ceil(rows.length / sampleRows);
  return rows.filter((_, index) => index % step === 0);
}

/** Where some rows stop short, each row's own last cell stands for the last column. */
function candidateColumns({ header, columnsWithText }: Table, rows: readonly Row[]): Column[] {
  const lastColumn = columnsWithText.at(-1) ?? 0;
  const shareFull = share(rows, ({ cells }) => cells.length > lastColumn);
  const someStopShort = shareFull > leastShareOfFullRows && shareFull < 1;
  const isRagged = !header && columnsWithText.length > 2 && someStopShort;
  return isRagged ? [...columnsWithText.slice(0, -1), 'last'] : [...columnsWithText];
}

/** Of the columns that are about as good as the best, the first and the next that is unlike it. */
export function bestSides(table: Table): Sides {
  const rows = evenSample(table.data);
  const columns = candidateColumns(table, rows).slice(0, mostColumns);
  const sides = columns.map((column) => sideOf(table, rows, column));

  const first = nearBest(sides, margins.front)[0] ?? sideOf(table, rows, 0);
  const backs = sides.filter((side) => side !== first).map((side) => asBackOf(first, side));
  const second = nearBest(backs, margins.back)[0] ?? first;

  const isSettledByHeadings = first.hasSideHeading && second.hasSideHeading;
  const others = backs.filter((side) => side !== second).sort((a, b) => b.score - a.score);
  const contenders = nearBest(backs, margins.rival);
  const rivals = others
    .filter((side) => contenders.includes(side))
    .filter((side) => side.hasSideHeading || !isSettledByHeadings);

  const isSwapped = columns.indexOf(second.column) < columns.indexOf(first.column);
  return { front: isSwapped ? second : first, back: isSwapped ? first : second, others, rivals };
}

/** The sides that the user chose, which have no rivals. */
export function sidesAt(table: Table, columns: CardColumns): Sides {
  const rows = evenSample(table.data);
  const front = sideOf(table, rows, columns.front);
  const back = sideOf(table, rows, columns.back);
  return { front, back, others: [], rivals: [] };
}

/** What a cut in the wrong place leaves in either side. */
const leftoversInEitherSide = [
  /[\t|]/,
  /;\S/, // a semicolon without the space that prose has
  /\D,\S|,[^\s\d]/, // the same for a comma, unless it is in a number such as 1,5
  /^[-–—:=>] /m, // the end of a longer separator
  /^\(.*\)$/m, // a whole side in brackets
];

/** These are at home in a definition, but in a front they show that the cut came too late. */
const leftoversInFront = [
  /[:=：]/,
  / [-–—](?: |$)/, // a dash that stands alone
  /[,;]$/,
  /\p{sc=Latin} [a-z.]*\p{sc=Han}/u, // a word and its Chinese meaning, as in `cat n.猫`
];

function hasLeftoverSeparator(front: string, back: string): boolean {
  if (matchesAny(front, leftoversInFront)) return true;
  return matchesAny(`${front}\n${back}`, leftoversInEitherSide);
}

/** A quote at one end of the text, and no other. */
const halfQuoted = /^"[^"]*$|^[^"]*"$/;

function hasTornQuotes(front: string, back: string): boolean {
  return halfQuoted.test(front) || halfQuoted.test(back);
}

function tidinessOf({ front, back }: Sides): number {
  const leftovers = shareOfRows(front, back, hasLeftoverSeparator);
  const torn = shareOfRows(front, back, hasTornQuotes);
  return penalised(penalties.leftoverSeparator, leftovers) * penalised(penalties.tornQuotes, torn);
}

/** Only one of the two is a question, or only one is in another script. */
function lookUnalike(front: string, back: string): boolean {
  if (front.endsWith('?') !== back.endsWith('?')) return true;
  return nonLatinLetter.test(front) !== nonLatinLetter.test(back);
}

/** Any list can be taken two lines at a time, so that scores well only where the two differ. */
function alternatingLinesBonus({ front, back }: Sides): number {
  return 1 + shareOfRows(front, back, lookUnalike) ** nearlyAllPower;
}

/** The names of the splitters whose separator is common in prose. */
const prosePunctuation = /comma|semicolon/;

/** How well a splitter fits, going by the table that it made. */
export function scoreSplitter({ name, trust }: Splitter, table: Table, sides: Sides): number {
  const rows = table.titles.concat(table.header ?? [], table.data);
  const splitRows = name === 'none' ? rows : rows.filter(({ cells }) => cells.length > 1);
  const shareSplit = splitRows.length / Math.max(1, rows.length);

  const widths = splitRows.map(({ cells }) => cells.length);
  const usualWidth = commonest(widths);
  const shareEven = share(widths, (width) => width === usualWidth);
  const shareProse = prosePunctuation.test(name) ? share(rows, hasSpaceAfterSeparator) : 0;

  return (
    trust *
    shareSplit *
    earned(weights.evenRows, shareEven) *
    earned(weights.goodSides, sides.front.score, sides.back.score) *
    tidinessOf(sides) *
    penalised(penalties.cutInProse, shareProse) *
    (name === 'line' ? alternatingLinesBonus(sides) : 1)
  );
}
