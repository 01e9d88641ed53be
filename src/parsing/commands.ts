import { en, type Messages } from '../messages/catalogues/en.js';
import { inAscii, type Wording } from '../messages/wording.js';

/** In lower case, without accents, and with full-width digits as ordinary ones. */
export function plainWord(text: string): string {
  return inAscii(text.normalize('NFKC').toLowerCase());
}

/** "Menü" may be typed as "menue" or "menu". */
const spellingsOf = (word: string): string[] => [
  plainWord(word),
  word.normalize('NFD').replace(/\p{M}/gu, ''),
];

/** A typed command works in English and in the players' language, and English comes second. */
export function commandNamed(word: string, { t }: Wording): keyof Messages['commands'] | undefined {
  const names = Object.keys(en.commands) as (keyof Messages['commands'])[];
  const typed = plainWord(word);
  const among = ({ commands }: Messages): (typeof names)[number] | undefined =>
    names.find((name) => commands[name].some((known) => spellingsOf(known).includes(typed)));
  return among(t) ?? among(en);
}
