import { type CardColumns, cellIn, type ColumnIndex } from './columns.js';
import { headingsIn, weightOf } from './heading-words.js';
import { gained, matchesAny, nonLatinLetter, penalised, share } from './measures.js';
import { filledCells, mostColumns, neverInText, type Row } from './row.js';
import type { Table } from './table.js';
import { least, margins, merits, penalties } from './weights.js';

// The judge of columns.

/** A column as one side of the cards. */
export interface SideColumn {
  readonly column: ColumnIndex;
  /** Its cell in each of the sampled rows. */
  readonly texts: readonly string[];
  /** From 0 where every row says the same, to 1 where no two do. */
  readonly variety: number;
  /** Whether it has a heading that a card's side would have, such as `French`. */
  readonly hasSideHeading: boolean;
  readonly score: number;
}

export interface Sides {
  readonly front: SideColumn;
  readonly back: SideColumn;
  /** The other columns, the best first. */
  readonly others: readonly SideColumn[];
  /** Those of them that have a claim to be a side. */
  readonly rivals: readonly SideColumn[];
}

const sampleRows = 200;
const sampleCellLength = 300;

export function shareOfRows(
  front: SideColumn,
  back: SideColumn,
  test: (frontText: string, backText: string, row: number) => boolean,
): number {
  return share(front.texts, (text, row) => test(text, back.texts[row] ?? '', row));
}

const notWords = [
  /^\P{L}+$/u, // a number
  /^(?=.*\d{3})\S+$/, // a code, as in B1.004
  /\.(mp3|jpe?g|png)$/, // a file's name
  /^[/[].*[/\]]$/, // a pronunciation, as in /kat/ or [kat]
  /[ˈˌǎǐǒǔ]/, // a mark of stress or tone
  /[a-z][1-5]\b/, // a tone's number, as in ni3
];

/** Unlike a number or a code, it is hardly ever wanted on a card. */
const address = /^https?:\S+$/;

function varietyOf(texts: readonly string[]): number {
  if (texts.length < 2) return 1;
  return (new Set(texts).size - 1) / (texts.length - 1);
}

function sideOf(table: Table, rows: readonly Row[], column: ColumnIndex): SideColumn {
  const texts = rows.map((row) => cellIn(table, row, column).trim().slice(0, sampleCellLength));
  const filled = texts.filter(Boolean);
  const variety = varietyOf(filled);
  const shareNotWords = share(filled, (text) => matchesAny(text, notWords));
  const shareAddresses = share(filled, (text) => address.test(text));

  const heading = column === 'last' ? undefined : table.header?.cells[column];
  const headingWords = headingsIn(heading ?? '');
  const headingWeight = Math.min(...headingWords.map(weightOf));
  const hasSideHeading = headingWeight === 1 && headingWords.some(Boolean);

  const score =
    share(texts, Boolean) *
    gained(merits.variety, variety) *
    penalised(penalties.notWords, shareNotWords) *
    penalised(penalties.address, shareAddresses) *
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

/** A sentence that uses the front, as `Le chat dort.` uses `chat`. */
function looksLikeExample(front: string, back: string): boolean {
  if (front.length < least.lettersInExampleWord) return false;
  return (
    back.split(' ').length >= least.wordsInExample &&
    back.toLowerCase().includes(front.toLowerCase())
  );
}

/** The side with its score as the back of a given front, which it should not just repeat. */
function asBackOf(front: SideColumn, side: SideColumn): SideColumn {
  const same = shareOfRows(front, side, (frontText, backText) => frontText === backText);
  const sameWord = shareOfRows(front, side, looksLikeSameWord);
  const examples = shareOfRows(front, side, looksLikeExample);
  const unlikeness =
    penalised(penalties.sameAsFront, same) *
    penalised(penalties.formOfFront, sameWord) *
    penalised(penalties.exampleOfFront, examples);
  return { ...side, score: side.score * unlikeness };
}

function nearBest(sides: readonly SideColumn[], margin: number): SideColumn[] {
  const bestScore = Math.max(...sides.map(({ score }) => score));
  return sides.filter(({ score }) => score >= bestScore * margin);
}

function hasTwoCells(row: Row): boolean {
  return filledCells(row).length > 1;
}

/** A row with only its number filled in says nothing about which columns are the sides. */
function tellingRows({ data, columnsWithText }: Table): Row[] {
  const withPairs = columnsWithText.length > 2 ? data.filter(hasTwoCells) : [];
  return evenSample(withPairs.length > 0 ? withPairs : data);
}

function evenSample(rows: readonly Row[]): Row[] {
  const step = Math.ceil(rows.length / sampleRows);
  return rows.filter((_, index) => index % step === 0);
}

/** Where some rows stop short, each row's own last cell stands for the last column. */
function candidateColumns(table: Table, rows: readonly Row[]): ColumnIndex[] {
  const { header, data, columnsWithText } = table;
  const isScatteredBareList = columnsWithText.length > 1 && !data.some(hasTwoCells);
  if (isScatteredBareList) return ['last'];
  const lastColumn = columnsWithText.at(-1) ?? 0;
  const shareFull = share(rows, ({ cells }) => cells.length > lastColumn);
  const someStopShort = shareFull > least.fullRows && shareFull < 1;
  const isRagged = !header && columnsWithText.length > 2 && someStopShort;
  return isRagged ? [...columnsWithText.slice(0, -1), 'last'] : [...columnsWithText];
}

/** Of the columns that are about as good as the best, the first and the next that is unlike it. */
export function bestSides(table: Table): Sides {
  const rows = tellingRows(table);
  const columns = candidateColumns(table, rows).slice(0, mostColumns);
  const sides = columns.map((column) => sideOf(table, rows, column));

  const first = nearBest(sides, margins.front)[0] ?? sideOf(table, rows, 0);
  const backs = sides.filter((side) => side !== first).map((side) => asBackOf(first, side));
  const second = nearBest(backs, margins.back)[0] ?? first;

  const isSettledByHeadings = first.hasSideHeading && second.hasSideHeading;
  const others = backs.filter((side) => side !== second).sort((a, b) => b.score - a.score);
  const contenders = nearBest(backs, margins.rivalColumn);
  const rivals = others
    .filter((side) => contenders.includes(side))
    .filter((side) => side.hasSideHeading || !isSettledByHeadings);

  const isSwapped = columns.indexOf(second.column) < columns.indexOf(first.column);
  return { front: isSwapped ? second : first, back: isSwapped ? first : second, others, rivals };
}

/** The sides that the user chose, which have no rivals. */
export function sidesAt(table: Table, columns: CardColumns): Sides {
  const rows = tellingRows(table);
  const front = sideOf(table, rows, columns.front);
  const back = sideOf(table, rows, columns.back);
  return { front, back, others: [], rivals: [] };
}
