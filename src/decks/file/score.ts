import { cellIn, type Column } from './columns.js';
import { headingsIn } from './heading-words.js';
import { commonest, nonLatinLetter, share } from './measures.js';
import type { Row } from './row.js';
import type { Splitter } from './splitters.js';
import type { Table } from './table.js';

// The one judge of readings. Every measure is a share of some rows, and a score is their product.

/** A column as one side of the cards. `isNamed` where its heading is one that sides have. */
type Side = { column: Column; texts: string[]; variety: number; isNamed: boolean; score: number };

/** The best two sides, and another column that has a claim to be one. */
export type Sides = Readonly<{ front: Side; back: Side; rival: Side | undefined }>;

/** A number, an address, a file's name, or a pronunciation by its slashes, stress or tones. */
const notWords = /^\P{L}+$|^https?:|\.(mp3|jpe?g|png)$|^[/[].*[/\]]$|[ˈˌǎǐǒǔ]|[a-z][1-5]\b/u;
/** Pinyin, kana, or the same word in other Chinese characters. */
const reading = /[āáǎàēěèīíǐìōóǒòūúǔù\p{sc=Hiragana}\p{sc=Katakana}]|^\p{sc=Han}+$/u;

function sideOf(table: Table, rows: readonly Row[], column: Column): Side {
  const texts = rows.map((row) => cellIn(table, row, column).trim().slice(0, 300));
  const filled = texts.filter(Boolean);
  const variety = filled.length < 2 ? 1 : (new Set(filled).size - 1) / (filled.length - 1);
  const wordy = 1 - 0.5 * share(filled, (text) => notWords.test(text));
  const words = headingsIn(table.header?.cells[Number(column)] ?? '');
  const hint = Math.min(...words.map((word) => word?.weight ?? 1));
  const score = share(texts, Boolean) * (0.25 + 0.75 * variety) * wordy * hint;
  return { column, texts, variety, isNamed: hint === 1 && words.some(Boolean), score };
}

/** Another form of the same word, or how a word in another script is read. */
function isAkin(front: string, back: string): boolean {
  const stem = /\p{L}{3}/u.exec(front.slice(front.lastIndexOf(' ') + 1))?.[0] ?? '\0';
  return back.startsWith(stem) || (nonLatinLetter.test(front) && reading.test(back));
}

/** The share of rows in which two sides pass a test. */
const both = (one: Side, other: Side, test: (one: string, other: string) => boolean): number =>
  share([...one.texts.entries()], ([row, text]) => test(text, other.texts[row] ?? ''));

const nearBest = (sides: readonly Side[], margin: number): Side[] =>
  sides.filter(({ score }) => sides.every((other) => score >= other.score * margin));

/** Of the columns that are about as good as the best, the first and the next that is unlike it. */
export function bestSides(table: Table): Sides {
  const { data, header, columnsWithText } = table;
  const rows = data.filter((_, index) => index % Math.ceil(data.length / 200) === 0);
  const full = share(rows, ({ cells }) => cells.length > (columnsWithText.at(-1) ?? 0));
  const isRagged = !header && columnsWithText.length > 2 && full > 0.5 && full < 1;
  const columns: readonly Column[] = isRagged
    ? [...columnsWithText.slice(0, -1), 'last']
    : columnsWithText;
  const sides = columns.slice(0, 26).map((column) => sideOf(table, rows, column));
  const [first = sideOf(table, rows, 0)] = nearBest(sides, 0.7);
  const unlike = (side: Side): number =>
    (1 - 0.8 * both(first, side, (a, b) => a === b)) * (1 - 0.3 * both(first, side, isAkin));
  const others = sides.filter((side) => side !== first);
  const backs = others.map((side) => ({ ...side, score: side.score * unlike(side) }));
  const [second = first] = nearBest(backs, 0.8);
  const isSettled = first.isNamed && second.isNamed;
  const rival = nearBest(backs, 0.6).find((it) => it !== second && (it.isNamed || !isSettled));
  const isSwapped = columns.indexOf(second.column) < columns.indexOf(first.column);
  return isSwapped ? { front: second, back: first, rival } : { front: first, back: second, rival };
}

/** What a cut in the wrong place leaves in a side: another separator, or half of its quotes. */
const halfQuoted = /^"[^"]*$|^[^"]*"$/;
const leftOver = /[\t|]|;\S|\D,\S|,[^\s\d]|^[-–—:=>] |^\(.*\)$/m;
const leftInFront = /[:=：]| [-–—](?: |$)|[,;]$|\p{sc=Latin} [a-z.]*\p{sc=Han}/u;
const look = (text: string): string => `${text.endsWith('?')} ${nonLatinLetter.test(text)}`;

/** How well a splitter fits, going by the table that it made. */
export function scoreSplitter(
  { name, trust }: Splitter,
  table: Table,
  { front, back }: Sides,
): number {
  const rows = table.titles.concat(table.header ?? [], table.data).map(({ cells }) => cells);
  const widths = rows.map(({ length }) => length).filter((width) => width > 1 || name === 'none');
  const split = widths.length / Math.max(1, rows.length);
  const usual = commonest(widths);
  const even = 0.7 + 0.3 * share(widths, (width) => width === usual);
  const sides = 0.7 + 0.3 * front.score * back.score;
  const untidy = both(front, back, (a, b) => leftInFront.test(a) || leftOver.test(`${a}\n${b}`));
  const torn = both(front, back, (a, b) => halfQuoted.test(a) || halfQuoted.test(b));
  const tidy = (1 - 0.4 * untidy) * (1 - 0.5 * torn);
  const prose = /comma|semicolon/.test(name) ? share(rows, (cells) => cells[1]?.[0] === ' ') : 0;
  // Any list can be taken two lines at a time, so there the two have to look unalike.
  const unalike = name === 'line' ? both(front, back, (a, b) => look(a) !== look(b)) ** 4 : 0;
  return trust * split * even * sides * tidy * (1 - 0.25 * prose) * (1 + unalike);
}
