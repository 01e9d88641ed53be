import { alternativesIn, plainForm, withoutArticle } from '../decks/meanings.js';

// Whether what was typed is the other side of the card.

/** `accent`: it is right but for its accents. */
export type Likeness = 'same' | 'accent' | 'different';

const bracketedRemark = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|（[^（）]*）/g;
const bracket = /[()[\]{}]/g;
/** A hyphen counts as a space, and a minus does not. */
const spacing = /\s|-(?!\d)/g;
/** In other scripts most marks make another letter, apart from stress marks and vowel points. */
const accent = /(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+|[\u0301\u0591-\u05c7\u064b-\u0652]/gu;
const plainLetters: Readonly<Record<string, string>> = {
  ß: 'ss',
  œ: 'oe',
  æ: 'ae',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ё: 'е',
};
const specialLetter = new RegExp(`[${Object.keys(plainLetters).join('')}]`, 'g');
const umlaut = /(?<=[aou])\u0308/g;

/** With and without its remark and its article. */
function formsOf(text: string): string[] {
  const readings = [text.replace(bracketedRemark, ' '), text].map(plainForm);
  return readings
    .flatMap((form) => [form, withoutArticle(form)])
    .map((form) => form.replace(bracket, '').replace(spacing, ''))
    .filter((form) => form !== '');
}

/** An umlaut may be left out, or written as an e. */
function withoutAccents(form: string): string[] {
  const apart = form
    .replace(specialLetter, (letter) => plainLetters[letter] ?? letter)
    .normalize('NFD');
  return [apart, apart.replace(umlaut, 'e')].map((spelling) => spelling.replace(accent, ''));
}

function gives(
  typed: string,
  sides: readonly string[],
  spell: (form: string) => string[],
): boolean {
  const right = new Set(
    sides
      .flatMap((side) => [side, ...alternativesIn(side)])
      .flatMap(formsOf)
      .flatMap(spell),
  );
  const isRight = (text: string): boolean =>
    formsOf(text)
      .flatMap(spell)
      .some((form) => right.has(form));
  return sides.includes(typed) || isRight(typed) || alternativesIn(typed).every(isRight);
}

/** Several alternatives may be typed, so long as each is right. */
export function likenessTo(sides: readonly string[], typed: string): Likeness {
  if (gives(typed, sides, (form) => [form])) return 'same';
  return gives(typed, sides, withoutAccents) ? 'accent' : 'different';
}
