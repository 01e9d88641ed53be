import { en, type Messages } from './catalogues/en.js';
import { forTheEar, forTheEye, type Phrases } from './phrases.js';

/** What the output may use: any character, ASCII alone, or only what reads well aloud. */
export type Lettering = 'unicode' | 'ascii' | 'spoken';

/** How things are put to these players. */
export interface Wording {
  readonly language: Language;
  readonly lettering: Lettering;
  readonly t: Messages;
  readonly phrases: Phrases;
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
  '×': 'x', '−': '-',
};

const accentedOrTypographic = /[\xa0-\u017f\u2010-\u202f−]/g;

export function inAscii(text: string): string {
  const withoutAccent = (letter: string): string => letter.normalize('NFD').charAt(0);
  return text.replace(
    accentedOrTypographic,
    (letter) => asciiSpellings[letter] ?? withoutAccent(letter),
  );
}

/** Respells all of a text but the parts to keep. */
function inAsciiExcept(text: string, toKeep: readonly string[]): string {
  const [kept, ...others] = toKeep;
  if (!kept) return inAscii(text);
  const parts = text.split(kept).map((part) => inAsciiExcept(part, others));
  return parts.join(kept);
}

type Message = (...given: unknown[]) => string;

/** The players' own text, such as a name, a seed or a path, stays as it is. */
function messageInAscii(message: Message): Message {
  return (...given) => {
    const texts = given.flat(2).filter((value) => typeof value === 'string');
    const toKeep = texts.filter((text) => text !== inAscii(text));
    return inAsciiExcept(message(...given), toKeep);
  };
}

/** A catalogue, or any part of one, with the same shape and all its text in ASCII. */
function spelledInAscii<T>(value: T): T {
  if (typeof value === 'string') return inAscii(value) as T;
  if (Array.isArray(value)) return value.map(spelledInAscii) as T;
  if (typeof value === 'function') return messageInAscii(value as Message) as T;
  const entries: [string, unknown][] = Object.entries(value as object);
  const respelled = entries.map(([key, part]) => [key, spelledInAscii(part)]);
  return Object.fromEntries(respelled) as T;
}

export function wordingOf(language: Language, lettering: Lettering, t: Messages): Wording {
  return { language, lettering, t, phrases: lettering === 'spoken' ? forTheEar(t) : forTheEye(t) };
}

export async function loadWording(language: Language, lettering: Lettering): Promise<Wording> {
  const messages = await languages[language].load();
  const needsRespelling = lettering === 'ascii' && language !== 'en';
  return wordingOf(language, lettering, needsRespelling ? spelledInAscii(messages) : messages);
}
