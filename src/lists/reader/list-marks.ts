import { least } from './weights.js';

// In lists that people type, bullets, numbers, bold, links and `#` headings are no part of a card.

/** `1. `, `2) `, `- `, `* ` or `• ` at the start of a line. */
export const bullet = /^ *(?:\d+[.)]|[-*•])[ \t]+/gm;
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

const closingSign = /[;,] *$/gm;
const countIn = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

export function isBulleted(text: string, leastShare: number): boolean {
  return (
    countIn(text, bullet) >= Math.max(least.bullets, countIn(text, startOfListItem) * leastShare)
  );
}

export function withoutInlineMarks(text: string): string {
  return text.replace(markdownBold, '$1').replace(markdownLink, '$1');
}

/** Among bulleted cards, a quoted line is a remark on one of them. */
function withoutRemarks(text: string): string {
  const unquoted = text.replace(markdownQuote, placeholders.prose);
  return isBulleted(unquoted, least.linesWithBullets) ? unquoted : text;
}

/** Where most lines end in a semicolon or a comma, that is no part of their cards. */
function withoutClosingSigns(text: string): string {
  return countIn(text, closingSign) >= countIn(text, startOfListItem) * least.linesWithBullets
    ? text.replace(closingSign, '')
    : text;
}

export function withoutListMarks(list: string): string {
  const text = withoutRemarks(list);
  const hasBullets = isBulleted(text, least.linesWithBullets);
  const withoutBullets = hasBullets ? text.replace(bullet, '') : text;
  return withoutInlineMarks(withoutClosingSigns(withoutBullets)).replace(
    markdownHeading,
    placeholders.heading,
  );
}
