import { cardHeadings, detailHeadings, formHeadings, languageHeadings } from './heading-lists.js';

/** Words that mean the same have the same `meaning`; `weight` is how much a card wants them. */
export type Heading = Readonly<{ meaning: string; weight: number }>;

export const fullWeight = 1;

const weightedLists = [
  { list: cardHeadings, weight: fullWeight },
  { list: languageHeadings, weight: fullWeight },
  { list: formHeadings, weight: 0.6 },
  { list: detailHeadings, weight: 0.4 },
];

const longestHeading = 40;

/** Those of Latin, Greek, Cyrillic, Hebrew and Arabic. In Indian scripts a mark is a vowel. */
const accent = /(?=\p{M})[\u0300-\u06ff]/gu;
const betweenMeanings = /\||(?<!,)\n/;
/** As in `French (formal)`, `No.` or `Word:`. */
const trailingRemarkOrStop = / ?\(.+\)$|[.:]$/;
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
for (const { list, weight } of weightedLists) {
  for (const meaning of list.trim().split(betweenMeanings)) {
    for (const word of meaning.split(',')) {
      headings.set(withoutCaseOrAccents(word.trim()), { meaning, weight });
    }
  }
}

/** What each word of a cell such as `French`, `english_words` or `Side 2` is as a heading. */
export function headingsIn(cell: string): (Heading | undefined)[] {
  const start = cell.trim().slice(0, longestHeading).replace(hump, ' ');
  const name = withoutCaseOrAccents(start).replace(trailingRemarkOrStop, '');
  const words = headings.has(name) ? [name] : name.split(betweenWords);
  return words.map((word, index) => {
    if (index > 0 && digitOrLetter.test(word)) return { meaning: word, weight: fullWeight };
    return headings.get(word) ?? headings.get(word.replace(pluralEnding, ''));
  });
}
