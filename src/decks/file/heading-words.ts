// Words that head a column of a word list. Those between two bars mean the same.
const cardHeadings = `
  front, recto, vorderseite | back, verso, ruckseite | side, face | card, karte, carte
  term, terme, begriff, termino | definition, def, definicion, definizione | prompt | response
  word, mot, wort, palabra, parola, palavra, woord, ord, slovo, slowo, слово, 单词, 词, 単語
  meaning, sens, signification, bedeutung, significado, significato, betekenis, 意思, 意味
  translation, traduction, ubersetzung, traduccion, traduzione, traducao, vertaling, перевод, 翻译
  question, frage, pregunta, domanda, q | answer, reponse, antwort, respuesta, risposta
  vocabulary, vocab, vokabel, vocabulaire | phrase, expression | sentence
  source | target | native | foreign | original | language | text | description | gloss
  singular | plural | reading | pinyin | hanzi, character | simplified | traditional | kanji | kana, hiragana | romaji
  country | capital | state | symbol | element | name | verb | noun | infinitive | column, col, field
  english, anglais, englisch, ingles, inglese, engels, engelsk, anglicky, angielski, английский, 英语, 英文, 英語, en, eng
  french, francais, franzosisch, frances, francese, frans, fransk, fr | latin, latein
  german, deutsch, allemand, aleman, tedesco, duits, tysk, de | italian, italiano, italien, italienisch, it
  spanish, espanol, espagnol, spanisch, spagnolo, spaans, castellano, es | portuguese, portugues, pt
  dutch, nederlands, nl | danish, dansk | swedish, svenska | norwegian, norsk | finnish, suomi
  polish, polski, pl | czech, cesky, cestina | russian, русский, ru | ukrainian, українська
  greek, ελληνικα | turkish, turkce | hungarian, magyar | romanian | welsh, cymraeg | irish, gaeilge
  chinese, mandarin, 中文, 汉语, zh | japanese, 日本語, ja | korean, 한국어 | vietnamese | thai
  arabic, العربية | hebrew, עברית | hindi | indonesian | swahili | esperanto | catalan`;

// These head columns that say something about a card, and are seldom wanted on it.
const sideHeadings = `
  id, #, no, nr, number, index | note, comment | tag | category, topic | lesson, chapter, unit, week
  level | date | gender | type, pos, part of speech | pronunciation, ipa | example, beispiel`;

const plain = (text: string): string =>
  text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').trim();

const groupsOf = (list: string): string[] => list.trim().split(/[|\n]/);

const meaningOfWord: ReadonlyMap<string, number> = new Map(
  [...groupsOf(sideHeadings), ...groupsOf(cardHeadings)].flatMap((words, meaning) =>
    words.split(',').map((word) => [plain(word), meaning] as const),
  ),
);

const lookUp = (word: string): number | undefined =>
  meaningOfWord.get(word) ??
  (word.length > 3 ? meaningOfWord.get(word.replace(/s$/, '')) : undefined);

/**
 * What a cell would mean as a heading, such as `French`, `english_word` or `Side 2`; cells that
 * give the same result mean the same. Undefined where it is not made of heading words.
 */
export function headingMeaning(cell: string): string | undefined {
  if (cell.length > 40) return undefined;
  const whole = plain(cell)
    .replace(/\(.+\)$|[.:]$/, '')
    .trim();
  const known = lookUp(whole);
  if (known !== undefined) return `${known}`;
  const [first, ...rest] = whole
    .split(/[\s_/-]+|(?<=\D)(?=\d)/)
    .map((word, index) => (index > 0 && /^(\d|[a-z])$/.test(word) ? `:${word}` : lookUp(word)));
  const isHeading = first !== undefined && rest.length === 1 && rest[0] !== undefined;
  return isHeading ? `${first} ${rest[0]}` : undefined;
}

export function isSideHeading(cell: string): boolean {
  return Number(headingMeaning(cell)) < groupsOf(sideHeadings).length;
}

/** The meanings of the heading words within a short phrase, such as `Deutsches Wort`. */
export function mentionsHeading(cell: string): number[] {
  const words = plain(cell.slice(0, 40)).split(/[\s_]+/);
  const uninflected = (word: string): number | undefined =>
    lookUp(word) ?? lookUp(word.replace(/e[nrs]?$/, ''));
  return words.length > 3
    ? []
    : words.filter(({ length }) => length > 3).flatMap((word) => uninflected(word) ?? []);
}
