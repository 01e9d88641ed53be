import { en, type Messages } from '../messages/catalogues/en.js';
import { inAscii, type Wording } from '../messages/wording.js';

type CommandName = keyof Messages['commands'];

const accents = /\p{M}/gu;

/** In lower case, without accents, and with full-width digits as ordinary ones. */
export function plainWord(text: string): string {
  return inAscii(text.normalize('NFKC').toLowerCase());
}

/** "Menü" may be typed as "menue" or "menu". */
const spellingsOf = (word: string): string[] => [
  plainWord(word),
  word.normalize('NFD').replace(accents, ''),
];

/** A typed command is looked for in the players' language first, and then in English. */
export function commandNamed(word: string, { t }: Wording): CommandName | undefined {
  const names = Object.keys(en.commands) as CommandName[];
  const typed = plainWord(word);
  const wasTyped = (known: string): boolean => spellingsOf(known).includes(typed);
  const findIn = ({ commands }: Messages): CommandName | undefined =>
    names.find((name) => commands[name].some(wasTyped));
  return findIn(t) ?? findIn(en);
}
