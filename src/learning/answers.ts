import { meaningsOf, plainEncoding } from '../decks/meanings.js';
import { safeLine } from '../text/safe-text.js';

// Whether what was typed is surely the other side of the card. Where it is not, the player is asked.

/** A text without two letters in a row, such as 3(x+1), is a formula, whose every sign counts. */
const word = /\p{L}[\p{L}\p{M}]|\p{Lo}/u;
const spacesRoundSign = / ?([^\p{L}\p{M}\p{N} ]|[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]) ?/gu;
const firstLetter = /^[¿¡"'(]*\p{L}/u;
const leadingEnglishWord = /^(?:[Tt]he|[Tt]o) /;
const remark = /(?<=^| )(?:\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\})(?=$|[ ,;.!?])/g;
const sentencePunctuation = [
  /[¿¡。、،؛؟।]/g,
  // Between two digits, a comma is part of a number.
  /(?<!\d)[,;]|[,;](?!\d)/g,
  /(?<=\p{L}):(?= |\p{Lo}|$)/gu,
  // After a digit, a bracket or a lone letter, it may be a factorial.
  /(?<=\p{L}[\p{L}\p{M}]|\p{Lo}) ?!+/gu,
  /[.?]+(?=[ "']|\p{Lo}|$)/gu,
];
const readingAids = [
  /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]/g, // Hebrew vowel points
  /[\u064b-\u0652\u0670\u0640]/g, // Arabic vowel points, and the stroke that stretches a word
  /(?<=\p{Script=Cyrillic})\u0301/gu, // Russian stress marks
  /[～〜]/g, // Where another word goes
];

function without(patterns: readonly RegExp[], text: string, filler = ''): string {
  return patterns.reduce((rest, pattern) => rest.replace(pattern, filler), text);
}

/** Without the differences that mean nothing in any subject: encoding, spacing and the first letter's case. */
function evened(text: string): string {
  return safeLine(plainEncoding(text))
    .replace(spacesRoundSign, '$1')
    .replace(firstLetter, (start) => start.toLowerCase());
}

/** A text as it is, and without a sentence's punctuation. */
function formsOf(text: string): string[] {
  const plain = plainEncoding(text);
  const forms = word.test(plain) ? [plain, without(sentencePunctuation, plain, ' ')] : [plain];
  return forms.map(evened).filter((form) => form !== '');
}

/** A card's text, with and without each thing that an answer may leave out. */
function shortenings(card: string): string[] {
  const withRemarks = word.test(card) ? [card, safeLine(card.replace(remark, ''))] : [card];
  return withRemarks.flatMap((text) => [text, text.replace(leadingEnglishWord, '')]);
}

/** Reading aids may be on either side alone. Where both have them, they have to agree. */
function isCloseTo(card: string, typed: string): boolean {
  const agree = (one: string, other: string): boolean =>
    shortenings(one)
      .flatMap(formsOf)
      .some((form) => formsOf(other).includes(form));
  return (
    agree(card, typed) ||
    agree(without(readingAids, card), typed) ||
    agree(card, without(readingAids, typed))
  );
}

/** Ways for a card's text to fit what was typed, the closest first. */
const fits: readonly ((card: string, typed: string) => boolean)[] = [
  (card, typed) => card.normalize() === typed.normalize(),
  (card, typed) => evened(card) === evened(typed),
  isCloseTo,
];

/** `right` are the question's answers. It is not sure where one of the list's `others` fits more closely. */
export function isSurelyRight(
  typed: string,
  right: readonly string[],
  others: readonly string[] = [],
): boolean {
  const closest = fits.findIndex((fit) => right.some((card) => fit(card, typed)));
  if (closest < 0 || typed === '') return false;
  return !fits.slice(0, closest).some((fit) => others.some((card) => fit(card, typed)));
}

/** Whether it gives some of the card's meanings, and nothing else. */
export function givesAMeaning(
  typed: string,
  right: readonly string[],
  others: readonly string[] = [],
): boolean {
  const meanings = right.flatMap(meaningsOf);
  const given = meaningsOf(typed);
  // An ending is no meaning, so one that was typed would otherwise pass unchecked.
  const isWhole = lettersIn(given.join('')) === lettersIn(plainEncoding(typed));
  return isWhole && given.every((meaning) => isSurelyRight(meaning, meanings, others));
}

const lettersIn = (text: string): string => text.replace(/\P{L}/gu, '');
