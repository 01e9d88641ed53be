// Words that head a column of a word list. Those between two bars mean the same.
const cardHeadings = `
  front, recto, vorderseite | back, verso, ruckseite | side, face | card, karte, carte
  term, terme, begriff, termino | definition, def, definicion, definizione | prompt
  word, mot, wort, palabra, parola, palavra, woord, ord, slovo, slowo, слово, 单词, 词, 単語, 語句
  meaning, sens, signification, bedeutung, significado, significato, betekenis, 意思, 意味
  translation, traduction, ubersetzung, traduccion, traduzione, traducao, vertaling, перевод, 翻译
  question, frage, pregunta, domanda, q | answer, response, reponse, antwort, respuesta, risposta
  vocabulary, vocab, vokabel, vocabulaire | phrase, expression
  source | target | native | foreign | original | language | text | description | gloss
  singular | hanzi, character | simplified | traditional | kanji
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

// These head another form of a word, which is wanted on a card only where its meaning is missing.
const formHeadings = `plural | reading | pinyin | kana, hiragana | romaji | sentence`;

// These head columns that say something about a card, and are seldom wanted on it.
const detailHeadings = `
  id, #, no, nr, number, index | note, comment | tag | category, topic | lesson, chapter, unit, week
  level | date | gender | type, pos, part of speech | pronunciation, ipa, phonetic | example, beispiel`;

/** Words that mean the same have the same `meaning`; `weight` is how much a card wants them. */
export type Heading = Readonly<{ meaning: string; weight: number }>;

export const fullWeight = 1;

const weightedLists = [
  { list: cardHeadings, weight: fullWeight },
  { list: formHeadings, weight: 0.6 },
  { list: detailHeadings, weight: 0.4 },
];

const longestHeading = 40;

const accent = /\p{M}/gu;
const betweenMeanings = /[|\n]/;
/** As in `French (formal)`, `No.` or `Word:`. */
const trailingRemarkOrStop = / ?\(.+\)$|[.:]$/;
/** As in `english_words`, `word/phrase` or `side2`. */
const betweenWords = /[\s_/-]+|(?<=\D)(?=\d)/;
/** The end of `Side 2` or `Column B`. */
const digitOrLetter = /^[\da-z]$/;
/** Only after three letters or more, so that `its` is not taken for `it`. */
const pluralEnding = /(?<=...)s$/;

function withoutCaseOrAccents(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(accent, '');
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
  const start = cell.trim().slice(0, longestHeading);
  const name = withoutCaseOrAccents(start).replace(trailingRemarkOrStop, '');
  const words = headings.has(name) ? [name] : name.split(betweenWords);
  return words.map((word, index) => {
    if (index > 0 && digitOrLetter.test(word)) return { meaning: word, weight: fullWeight };
    return headings.get(word) ?? headings.get(word.replace(pluralEnding, ''));
  });
}
