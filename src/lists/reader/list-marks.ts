import { at, chunks } from '../../arrays.js';
import { cut } from './cut.js';
import { share } from './measures.js';
import { neverInText, type Row } from './row.js';
import { least } from './weights.js';

// In lists that people type, bullets, numbers, bold, links and `#` headings are no part of a card.

/** `1. `, `2) `, `- `, `* ` or `• ` at the start of a line. */
const bullet = /^ *(?:\d+[.)]|[-*•])[ \t]+/gm;
const startOfListItem = /^ *[^\s#]/gm;
const markdownBold = /\B\*\*([^*\n]+)\*\*\B/g;
/** A picture's `![...]` is no link. */
const linkText = /(?<!!)\[([^[\]\n]+)\]/.source;
/** An address, a heading or a file, and not the `m` of `[formal](m)`. */
const startOfTarget = /(?:https?:|#|[\w/.-]+\.md)/.source;
/** It may hold brackets of its own, as in `wiki/Mole_(animal)`. */
const restOfTarget = /[^()[\s]*(?:\([^()[\s]*\)[^()[\s]*)?/.source;
const markdownLink = new RegExp(String.raw`${linkText}\(${startOfTarget}${restOfTarget}\)`, 'g');
const markdownHeading = /^#+ .*/gm;
const markdownQuote = /^ *> .*/gm;

/** These stand in for lines that hold no card, so that the other lines keep their numbers. */
export const placeholders = { heading: '# heading', prose: '# prose' };

function isBulleted(text: string, leastShare: number): boolean {
  const bullets = text.match(bullet)?.length ?? 0;
  const items = text.match(startOfListItem)?.length ?? 0;
  return bullets >= Math.max(least.bullets, items * leastShare);
}

export function withoutInlineMarks(text: string): string {
  return text.replace(markdownBold, '$1').replace(markdownLink, '$1');
}

/** Among bulleted cards, a quoted line is a remark on one of them. */
function withoutRemarks(text: string): string {
  const unquoted = text.replace(markdownQuote, placeholders.prose);
  return isBulleted(unquoted, least.linesWithBullets) ? unquoted : text;
}

export function withoutListMarks(list: string): string {
  const text = withoutRemarks(list);
  const hasBullets = isBulleted(text, least.linesWithBullets);
  const withoutBullets = hasBullets ? text.replace(bullet, '') : text;
  return withoutInlineMarks(withoutBullets).replace(markdownHeading, placeholders.heading);
}

const questionOrAnswerLabel = /^ *[QA]: /;
const questionLabel = /^ *Q: /;
const neitherBlankNorHeading = /^(?!#+ )\s*\S/;

type StartsCard = (row: Row, rowAbove: Row) => boolean;

const textOf = ({ cells }: Row): string => cells.join();
const signsOfNewCard: readonly StartsCard[] = [
  (row) => questionLabel.test(textOf(row)),
  (row) => textOf(row).search(bullet) === 0,
  (row, rowAbove) => row.line > rowAbove.line + 1,
];

/** A card on every two lines. Where cards' starts are marked, an odd line shifts none of them. */
export function pairUpLines(text: string): Row[] {
  const lines = cut(text, neverInText).filter((row) => neitherBlankNorHeading.test(textOf(row)));
  const marked = signsOfNewCard.map((startsCard) => grouped(lines, startsCard));
  const cards = marked.find(areMostlyTwoLines) ?? chunks(lines, 2);
  const hasBullets = isBulleted(text, least.twoLineCardsWithBullets);
  const sideOf = (row: Row): string => {
    const side = hasBullets ? textOf(row).replace(bullet, '') : textOf(row);
    return withoutInlineMarks(side).replace(questionOrAnswerLabel, '');
  };
  return cards.map((card) => ({ line: at(card, 0).line, cells: card.map(sideOf) }));
}

function grouped(lines: readonly Row[], startsCard: StartsCard): Row[][] {
  const cards: Row[][] = [];
  for (const [index, row] of lines.entries()) {
    const card = cards.at(-1);
    if (card && !startsCard(row, at(lines, index - 1))) card.push(row);
    else cards.push([row]);
  }
  return cards;
}

function areMostlyTwoLines(cards: readonly Row[][]): boolean {
  return share(cards, (card) => card.length === 2) >= least.cardsOfTwoLines;
}
