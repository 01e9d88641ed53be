import { sum } from '../arrays.js';

const startsWithLetter = /^\p{L}/u;
const onlySimpleCharacters =
  /^[\x20-\x7e\xa0-\xac\xae-\u02af\u0384-\u0481\u2010-\u2027\u202f\u2190-\u2193\u21bb\u2212\u2500-\u25fc\u2605]*$/;

/** Latin, Greek and Cyrillic letters and drawing signs: each takes one column, and none joins its neighbour. */
export function isSimple(text: string): boolean {
  return onlySimpleCharacters.test(text);
}

let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for single letters: each with its accents and vowel signs. */
export function lettersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].map(({ segment }) => segment);
}

/**
 * The most columns that a terminal may give a text. Many give each part of a Thai or Indian letter
 * a column of its own, where `measure` gives the whole letter one.
 */
export function widestWidth(text: string, measure: (text: string) => number): number {
  if (isSimple(text)) return text.length;
  const letterWidth = (letter: string): number => {
    const mayHaveParts = letter.length > 1 && startsWithLetter.test(letter);
    if (!mayHaveParts) return measure(letter);
    const partWidths = [...letter].map((part) => measure(part));
    return Math.max(measure(letter), sum(partWidths));
  };
  return sum(lettersOf(text).map(letterWidth));
}

const accents = /\p{M}/gu;

/** For finding a text, whatever its case and accents. */
export function looseText(text: string): string {
  return text.normalize('NFKD').replace(accents, '').toLowerCase().trim();
}
