import { en, type Messages } from './catalogues/en.js';

/** What the output may use: any character, ASCII alone, or only what reads well aloud. */
export type Lettering = 'unicode' | 'ascii' | 'spoken';

/** How things are put to these players. */
export interface Wording {
  readonly language: Language;
  readonly lettering: Lettering;
  readonly t: Messages;
}

/** Each by its own name, so that it can be found from any other. */
export const languages = {
  en: { name: 'English', load: () => Promise.resolve(en) },
  de: { name: 'Deutsch', load: async () => (await import('./catalogues/de.js')).de },
  es: { name: 'Español', load: async () => (await import('./catalogues/es.js')).es },
  fr: { name: 'Français', load: async () => (await import('./catalogues/fr.js')).fr },
} satisfies Record<string, { name: string; load: () => Promise<Messages> }>;

export type Language = keyof typeof languages;
export const languageCodes = Object.keys(languages) as Language[];

export function languageCalled(code: string | undefined): Language | undefined {
  return languageCodes.find((known) => known === code?.toLowerCase());
}

// prettier-ignore
const asciiSpellings: Readonly<Record<string, string>> = {
  ä: 'ae', ö: 'oe', ü: 'ue', Ä: 'Ae', Ö: 'Oe', Ü: 'Ue', ß: 'ss', œ: 'oe', Œ: 'Oe',
  '¿': '', '¡': '', '«': '"', '»': '"', '„': '"', '“': '"', '’': "'", '\xa0': ' ', '\u202f': ' ',
};

export function inAscii(text: string): string {
  return text.replace(
    /[\xa0-\u017f\u2010-\u202f]/g,
    (letter) => asciiSpellings[letter] ?? letter.normalize('NFD').charAt(0),
  );
}

/** The players' own text, such as a name, a seed or a path, stays as it is. */
function inAsciiBut(text: string, [own, ...others]: readonly string[]): string {
  return own
    ? text
        .split(own)
        .map((part) => inAsciiBut(part, others))
        .join(own)
    : inAscii(text);
}

function spelledInAscii<T>(value: T): T {
  if (typeof value === 'string') return inAscii(value) as T;
  if (Array.isArray(value)) return value.map(spelledInAscii) as T;
  if (typeof value === 'function') {
    const ownTexts = (given: unknown[]): string[] =>
      given
        .flat(2)
        .filter((text): text is string => typeof text === 'string' && text !== inAscii(text));
    return ((...given: unknown[]) =>
      inAsciiBut((value as (...all: unknown[]) => string)(...given), ownTexts(given))) as T;
  }
  return Object.fromEntries(
    Object.entries(value as object).map(([key, part]) => [key, spelledInAscii(part)]),
  ) as T;
}

export async function loadWording(language: Language, lettering: Lettering): Promise<Wording> {
  const messages = await languages[language].load();
  return {
    language,
    lettering,
    t: lettering === 'ascii' && language !== 'en' ? spelledInAscii(messages) : messages,
  };
}
