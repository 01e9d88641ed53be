import { at } from '../arrays.js';

// One side of a pair may give several meanings, and each may be written in several ways.

const apostrophes = /[’‘ʼ`´]/g;
const outerPunctuation = /^[¿¡\s]+|[.!?。…\s]+$/g;
/** English, French, German, Spanish, Italian, Portuguese, Dutch and Scandinavian articles, and "to". */
const leadingArticle =
  /^(?:(?:the|an?|to|les?|las?|une?|des|du|der|die|das|de[mn]?|eine?|el|los?|un[ao]|il|gli|[oa]s?|uma?|het|een|en|ett?) +|l' *)(?=\S)/;
/** Not inside a number, such as 1,000, or inside brackets. */
const listSign = /(?:[;|、]|(?<!\d),|,(?!\d)| \/ )(?![^()]*\))/;
const slash = /(?<!\d)\/(?![^()]*\))/;
const sentenceOrPath = /^\p{Lu}.* .*[.!?]$|\/[^/]*\.[a-zA-Z]{3,4}$/u;
/** With a longer part than this, a side is one definition and not a list. */
const mostWordsInAMeaning = 5;

const wordsIn = (text: string): number => text.trim().split(' ').length;

/** "to go/to walk" is two meanings, and "he/she goes" is one. */
function cutAtSlashes(text: string): string[] {
  const parts = text.split(slash);
  return parts.every((part) => wordsIn(part) === wordsIn(at(parts, 0))) ? parts : [text];
}

export function alternativesIn(side: string): string[] {
  const parts = sentenceOrPath.test(side) ? [side] : side.split(listSign).flatMap(cutAtSlashes);
  const filled = parts.filter((part) => part.trim() !== '');
  const isList = filled.length > 0 && filled.every((part) => wordsIn(part) <= mostWordsInAMeaning);
  return isList ? filled : [side];
}

/** In lower case, with one kind of apostrophe and no closing stop. */
export function plainForm(text: string): string {
  const lower = text.replace(apostrophes, "'").normalize('NFKC').toLowerCase();
  return lower.replace(outerPunctuation, '') || lower;
}

export function withoutArticle(form: string): string {
  return form.replace(leadingArticle, '');
}

/** Two sides that share one of these could be taken for each other. */
export function meaningsOf(side: string): string[] {
  return alternativesIn(side).map((text) => withoutArticle(plainForm(text)));
}
