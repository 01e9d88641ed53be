import { cardHeadings, detailHeadings, formHeadings, languageHeadings } from './heading-lists.js';
import { headingWeights } from './weights.js';

const lists = [
  { list: cardHeadings, role: 'side' },
  { list: languageHeadings, role: 'side' },
  { list: formHeadings, role: 'form' },
  { list: detailHeadings, role: 'detail' },
] as const;

/** Words that mean the same have the same `meaning`. */
export type Heading = Readonly<{ meaning: string; role: (typeof lists)[number]['role'] }>;

/** How much a card wants a column that has this word in its heading, up to 1. */
export function weightOf(word: Heading | undefined): number {
  return !word || word.role === 'side' ? 1 : headingWeights[word.role];
}

const longestHeading = 40;

/** Those of Latin, Greek, Cyrillic, Hebrew and Arabic. In Indian scripts a mark is a vowel. */
const accent = /(?=\p{M})[\u0300-\u06ff]/gu;
const betweenMeanings = /\||(?<!,)\n/;
/** As in `French (formal)`, `No.`, `Word:` or `Word *`. */
const trailingRemarkOrStop = / ?(?:[(（].+[)）])? ?[.:*]?$/;
/** As in `english_words`, `word/phrase` or `side2`. */
const betweenWords = /[\s_/-]+|(?<=\D)(?=\d)/;
/** As in `TargetWord`. */
const hump = /(?<=\p{Ll})(?=\p{Lu})/gu;
/** The end of `Side 2` or `Column B`. */
const digitOrLetter = /^[\da-z]$/;
/** Only after three letters or more, so that `its` is not taken for `it`. */
const pluralEnding = /(?<=...)s$/;

function withoutCaseOrAccents(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(accent, '').replaceAll('ı', 'i');
}

const headings = new Map<string, Heading>();
for (const { list, role } of lists) {
  for (const meaning of list.trim().split(betweenMeanings)) {
    for (const word of meaning.split(',')) {
      headings.set(withoutCaseOrAccents(word.trim()), { meaning, role });
    }
  }
}

/** What each word of a cell such as `French`, `english_words` or `Side 2` is as a heading. */
export function headingsIn(cell: string): (Heading | undefined)[] {
  const start = cell.trim().slice(0, longestHeading).replace(hump, ' ').replace(/\s+/g, ' ');
  const name = withoutCaseOrAccents(start).replace(trailingRemarkOrStop, '');
  const words = headings.has(name) ? [name] : name.split(betweenWords);
  return words.map((word, index) => {
    if (index > 0 && digitOrLetter.test(word)) return { meaning: word, role: 'side' };
    return headings.get(word) ?? headings.get(word.replace(pluralEnding, ''));
  });
}
