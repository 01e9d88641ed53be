import { sum } from '../../arrays.js';
import { type Column, cellIn } from './columns.js';
import { headingsIn } from './heading-words.js';
import { commonest, otherScript, share } from './measures.js';
import type { Splitter } from './splitters.js';
import type { Table } from './table.js';

// The one judge of readings. Every measure is a share of some rows, and a score is their product.

/** A score this near to the best is as good as the best. */
export const near = 0.8;

/** A column as one side of the cards. */
interface Side {
  readonly column: Column;
  readonly texts: readonly string[];
  readonly distinct: number;
  /** Whether its heading is one that a card's side has. */
  readonly isNamed: boolean;
  readonly score: number;
}

/** The best two sides, and the best other column that has a claim to be one. */
export type Sides = Readonly<{ front: Side; back: Side; rival: Side | undefined; score: number }>;

/** A number, an address, a file's name, or a pronunciation by its slashes, stress or tones. */
const notWords = /^\P{L}+$|^https?:|\.(mp3|jpe?g|png)$|^[/[].*[/\]]$|[ˈˌ]/u;
const tones = /[āǎēěīǐōǒūǔ]|[a-z][1-5]\b/;

function sideOf(table: Table, rows: Table['data'], column: Column): Side {
  const texts = rows.map((row) => cellIn(table, row, column).trim().slice(0, 300));
  const filled = texts.filter(Boolean);
  const distinct = filled.length < 2 ? 1 : (new Set(filled).size - 1) / (filled.length - 1);
  const words = headingsIn((column !== 'last' && table.header?.cells[column]) || '').flatMap(
    (word) => word?.weight ?? [],
  );
  const hint = Math.min(1, ...words);
  const wordy = 1 - 0.4 * share(filled, (text) => notWords.test(text) || tones.test(text));
  const score = share(texts, Boolean) * (0.4 + 0.6 * distinct) * wordy * hint;
  return { column, texts, distinct, isNamed: words.length > 0 && hint === 1, score };
}

/** From 0 for the same text, through another form of the same word, to 1. */
function difference(front: string, back: string): number {
  if (front === back) return 0.2;
  const stem = /\p{L}{3}/u.exec(front.slice(front.lastIndexOf(' ') + 1))?.[0];
  return (stem && back.startsWith(stem)) || (otherScript.test(front) && otherScript.test(back))
    ? 0.7
    : 1;
}

/** Of the columns that are about as good as the best, the first is the front and the next the back. */
export function bestSides(table: Table): Sides {
  const step = Math.ceil(table.data.length / 200);
  const rows = table.data.filter((_, index) => index % step === 0);
  const columns = table.withText.slice(0, 26).map((column) => sideOf(table, rows, column));
  const best = (sides: readonly Side[], margin: number): Side[] =>
    sides.filter(({ score }) => sides.every((other) => score >= other.score * margin));
  const [first = sideOf(table, rows, 0)] = best(columns, 0.7);
  const isRagged = !table.header && columns.length > 2;
  const backs = [...columns, ...(isRagged ? [sideOf(table, rows, 'last')] : [])]
    .filter((side) => side !== first)
    .map((side) => {
      const differences = side.texts.map((text, row) => difference(first.texts[row] ?? '', text));
      return { ...side, score: (side.score * sum(differences)) / rows.length };
    });
  const [second = first] = best(backs, near);
  const rival = best(backs, 0.55).find(
    ({ column, isNamed }) =>
      column !== 'last' &&
      column !== second.column &&
      (isNamed || !first.isNamed || !second.isNamed),
  );
  const [front, back] =
    Number(second.column) < Number(first.column) ? [second, first] : [first, second];
  return { front, back, rival, score: first.score * second.score };
}

/** What a cut in the wrong place leaves in a side: another separator, or half of its quotes. */
const leftOver = /[\t|]|;\S|\D,\S|,[^\s\d]|^[-–—:=>] |^[^"]*"[^"]*$/;
const leftInFront = /[:=：]| [-–—](?: |$)|[,;]$|\p{sc=Latin}\S* \S*\p{sc=Han}/u;

/** How well a splitter fits, going by the table that it made. */
export function fit(
  { name, trust }: Splitter,
  table: Table,
  { front, back, score }: Sides,
): number {
  const { data, titles, header } = table;
  const sides = front.texts.map((text, row) => [text, back.texts[row] ?? ''] as const);
  const rows = [...titles, ...(header ? [header] : []), ...data];
  const split = name === 'none' ? 1 : share(rows, ({ cells }) => cells.length > 1);
  const width = commonest(data.map(({ cells }) => cells.length));
  const even = share(data, ({ cells }) => cells.length === width);
  const untidy = share(
    sides,
    ([one, other]) => leftOver.test(one) || leftOver.test(other) || leftInFront.test(one),
  );
  const prose = /comma|semicolon/.test(name)
    ? share(data, ({ cells }) => cells[1]?.startsWith(' '))
    : 0;
  // Any list can be taken two lines at a time, so there the two have to look unalike.
  const look = (text: string): string => `${text.endsWith('?')} ${otherScript.test(text)}`;
  const unalike =
    name === 'line' ? share(sides, ([one, other]) => look(one) !== look(other)) ** 4 : 0;
  const isPaired = name === 'none' || front !== back || rows.every(({ cells }) => cells.length > 1);
  return isPaired
    ? trust *
        split *
        (0.7 + 0.3 * score) *
        (0.7 + 0.3 * even) *
        (1 - 0.4 * untidy) *
        (1 - 0.25 * prose) *
        (1 + unalike)
    : 0;
}
