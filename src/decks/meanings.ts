import { at } from '../arrays.js';

// One side of a pair may give several meanings, and the same text may be encoded in several ways.

/** Wide and narrow forms, ligatures and the ellipsis. Raised digits and the like mean something else. */
const otherShapes = /[…\ufb00-\ufdff\ufe70-\ufefe\uff00-\uffef]+/g;
const invisible = /\p{Default_Ignorable_Code_Point}/gu;
const apostrophes = /[’‘‚‛‹›ʼ′`´׳]/g;
const quotes = /[“”„‟«»″「」『』״]/g;
const waveDash = /〜/g;
const dashes = /[\p{Pd}−]/gu;
const onlyPlainAscii = /^[ -_a-~]*$/;

/** One spelling for all the ways in which a keyboard or a program may have encoded a text. */
export function plainEncoding(text: string): string {
  if (onlyPlainAscii.test(text)) return text;
  return text
    .replace(otherShapes, (shapes) => shapes.normalize('NFKC'))
    .replace(invisible, '')
    .replace(apostrophes, "'")
    .replace(quotes, '"')
    .replace(waveDash, '~')
    .replace(dashes, '-')
    .normalize();
}

/** Not inside a number, such as 1,000, or inside brackets. */
const listSign = /(?:[;|、،؛]|(?<!\d),|,(?!\d)| \/ )(?![^()]*\))/;
/** A few letters after a slash are an ending or a unit, as in cansado/a and km/h. */
const slash = /(?<!\d)\/(?![^()]*\))(?!-|\p{Script=Latin}{1,3}(?![\p{L} ]))/u;
/** After a comma, as in "die Ansage, -n" and "der Hund, e". */
const ending = /^(?:[-¨"~=]|\p{Script=Latin}$)/u;
const sentenceOrPath = /^\p{Lu}.* .*[.!?]$|\/[^/]*\.[a-zA-Z]{3,4}$/u;
const outerPunctuation = /^[¿¡]+|[.!?。 ]+$/g;
/** With a longer part than this, a side is one definition and not a list. */
const mostWordsInAMeaning = 5;

const wordsIn = (text: string): number => text.trim().split(' ').length;

/** "to go/to walk" is two meanings, and "he/she goes" is one. */
function cutAtSlashes(text: string): string[] {
  const parts = text.split(slash);
  return parts.every((part) => wordsIn(part) === wordsIn(at(parts, 0))) ? parts : [text];
}

/** The meanings that a side lists, or else the side itself. */
export function meaningsOf(side: string): string[] {
  const text = plainEncoding(side);
  if (sentenceOrPath.test(text)) return [text];
  const parts = text
    .split(listSign)
    .flatMap(cutAtSlashes)
    .map((part) => part.trim())
    .filter((part, index) => part !== '' && (index === 0 || !ending.test(part)));
  const isList = parts.length > 0 && parts.every((part) => wordsIn(part) <= mostWordsInAMeaning);
  return isList ? parts : [text];
}

/** Two cards that share one of these could be taken for each other on a board. */
export function meaningsAtAGlance(side: string): string[] {
  return meaningsOf(side).map((text) => (text.replace(outerPunctuation, '') || text).toLowerCase());
}
