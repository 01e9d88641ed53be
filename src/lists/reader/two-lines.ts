import { at, chunks } from '../../arrays.js';
import { labelledRows } from './blocks.js';
import { cut } from './cut.js';
import { bullet, isBulleted, withoutInlineMarks } from './list-marks.js';
import { nonLatinLetter, share } from './measures.js';
import { neverInText, type Row } from './row.js';
import { least } from './weights.js';

// Lists that have a card's front on one line, and its back below.

const neitherBlankNorHeading = /^(?!#+ )\s*\S/;
/** Obsidian's flashcards have such a line between their sides. */
const divider = /^\?\?? *$/;

const quoteMark = /^ *> /;
const textOf = ({ cells }: Row): string => cells.join();
const isIndented = (row: Row): boolean => /^[\s>]/.test(textOf(row));
const isInLatin = (row: Row): boolean => !nonLatinLetter.test(textOf(row));

type StartsCard = (row: Row, rowAbove: Row, firstRow: Row) => boolean;

const signsOfNewCard: readonly StartsCard[] = [
  (row) => !isIndented(row),
  (row) => textOf(row).search(bullet) === 0,
  (row, rowAbove) => row.line > rowAbove.line + 1,
  (row, _, firstRow) => isInLatin(row) === isInLatin(firstRow),
];

function grouped(lines: readonly Row[], startsCard: StartsCard): Row[][] {
  const cards: Row[][] = [];
  for (const [index, row] of lines.entries()) {
    const card = cards.at(-1);
    if (card && !startsCard(row, at(lines, index - 1), at(lines, 0))) card.push(row);
    else cards.push([row]);
  }
  return cards;
}

/** A side has several lines where a divider or their indentation or quote marks hold them together. */
function sidesOf(card: readonly Row[]): string[] {
  const texts = card.map(textOf);
  const joined = (lines: string[]): string =>
    lines.map((line) => line.replace(quoteMark, '').trim()).join('\n');
  const divide = texts.findIndex((text) => divider.test(text));
  if (divide > 0) return [joined(texts.slice(0, divide)), joined(texts.slice(divide + 1))];
  return card.length > 1 && card.slice(1).every(isIndented)
    ? [at(texts, 0), joined(texts.slice(1))]
    : texts;
}

/** Where cards' starts are marked, an odd line shifts none of them. */
export function pairUpLines(text: string): Row[] {
  const labelled = labelledRows(text);
  if (labelled.length > 0) return labelled;
  const lines = cut(text, neverInText).filter((row) => neitherBlankNorHeading.test(textOf(row)));
  const haveTwoSides = (cards: readonly Row[][]): boolean =>
    cards.length > 1 && share(cards, (card) => sidesOf(card).length === 2) >= least.cardsOfTwoLines;
  const cards =
    signsOfNewCard.map((sign) => grouped(lines, sign)).find(haveTwoSides) ?? chunks(lines, 2);
  const hasBullets = isBulleted(text, least.twoLineCardsWithBullets);
  const bare = (side: string): string =>
    withoutInlineMarks(hasBullets && !side.includes('\n') ? side.replace(bullet, '') : side);
  return cards.map((card) => ({ line: at(card, 0).line, cells: sidesOf(card).map(bare) }));
}
