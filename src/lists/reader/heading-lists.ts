// Words that head a column of a word list. A new line or a bar starts a new meaning, and a line
// that ends in a comma goes on.

export const cardHeadings = `
  front, recto, vorderseite, anverso, frente, fronte, voorkant, przód, 正面, 表面, 앞면
  back, verso, ruckseite, reverso, retro, achterkant, tył, 背面, 反面, 裏面, 뒷면
  side, face | card, karte, carte | prompt
  term, lexeme, terme, begriff, termino, termo, termine, terim, istilah, pojęcie, термин, термін, 术语,
    術語, 用語, 용어, مصطلح, المصطلح, מונח, thuật ngữ
  definition, def, definicion, definizione, definição, definitie, definicja, definice, tanım,
    definisi, определение, визначення, ορισμός, 定义, 定義, 정의, تعريف, التعريف, הגדרה, परिभाषा,
    định nghĩa
  word, mot, wort, palabra, parola, palavra, woord, ord, slovo, slovíčko, slowo, słowo, słówko,
    sana, szó, cuvânt, kelime, sözcük, kata, salita, neno, слово, слова, дума, λέξη, 单词, 單詞,
    單字, 词, 詞, 词语, 詞語, 生词, 単語, 語句, 言葉, 단어, كلمة, الكلمة, کلمه, واژه, لفظ, מילה,
    शब्द, শব্দ, சொல், คำ
  meaning, sens, signification, bedeutung, significado, significato, betekenis, betydelse,
    betydning, znaczenie, význam, merkitys, jelentés, anlam, anlamı, arti, makna, kahulugan, maana,
    nghĩa, ý nghĩa, значение, значення, σημασία, 意思, 释义, 釋義, 含义, 词义, 解释, 解釋, 意味, 뜻,
    의미, معنى, المعنى, معنی, פירוש, משמעות, अर्थ, मतलब, অর্থ, பொருள், ความหมาย
  translation, traduction, ubersetzung, traduccion, traduzione, traducao, traducere, vertaling,
    översättning, oversættelse, oversettelse, tłumaczenie, překlad, käännös, fordítás, çeviri,
    terjemahan, bản dịch, перевод, переклад, превод, μετάφραση, 翻译, 翻譯, 訳, 和訳, 翻訳, 번역,
    ترجمة, الترجمة, ترجمه, ترجمہ, תרגום, अनुवाद, অনুবাদ, คำแปล
  question, frage, pregunta, domanda, q, pergunta, vraag, fråga, pytanie, otázka, kysymys, kérdés,
    întrebare, soru, pertanyaan, câu hỏi, вопрос, питання, ερώτηση, 问题, 問題, 質問, 질문, 문제,
    سؤال, السؤال, שאלה, प्रश्न, প্রশ্ন, คำถาม
  answer, response, reponse, antwort, respuesta, risposta, resposta, antwoord, svar, odpowiedź,
    odpověď, vastaus, válasz, răspuns, cevap, jawaban, trả lời, đáp án, ответ, відповідь, απάντηση,
    答案, 答え, 解答, 답, 정답, جواب, الجواب, الإجابة, پاسخ, תשובה, उत्तर, উত্তর, คำตอบ
  vocabulary, vocab, vokabel, vocabulaire, vocabulario, kosakata, từ vựng, 词汇, 詞彙, 語彙, 어휘,
    คำศัพท์
  phrase, expression, фраза | source | target | native | foreign | original | language | text
  description | gloss | singular | hanzi, character, 汉字 | simplified | traditional | kanji, 漢字
  country | capital | state | symbol | element | name | verb | noun | infinitive
  column, col, field`;

export const languageHeadings = `
  english, anglais, englisch, ingles, inglese, engels, engelsk, engelska, englanti, anglicky,
    angličtina, angielski, angol, engleză, ingilizce, ingilizcesi, inggris, bahasa inggris,
    tiếng anh, английский, англійська, αγγλικά, 英语, 英文, 英語, 영어, الإنجليزية, إنجليزي,
    انگلیسی, انگریزی, אנגלית, अंग्रेज़ी, ইংরেজি, อังกฤษ, ภาษาอังกฤษ, en, eng
  french, francais, franzosisch, frances, francese, frans, fransk, franska, francuski, fransızca,
    французский, 法语, フランス語, 프랑스어, fr
  german, deutsch, allemand, aleman, alemão, tedesco, duits, tysk, tyska, niemiecki, německy,
    német, almanca, немецкий, 德语, ドイツ語, 독일어, de
  spanish, espanol, espagnol, spanisch, spagnolo, spaans, espanhol, spanska, castellano,
    hiszpański, ispanyolca, испанский, 西班牙语, スペイン語, 스페인어, es
  italian, italiano, italien, italienisch, włoski, итальянский, it | latin, latein
  portuguese, portugues, portugais, portugiesisch, pt | dutch, nederlands, nl | danish, dansk
  swedish, svenska, sv | norwegian, norsk | finnish, suomi | polish, polski, polnisch, pl
  czech, cesky, cestina, cs | slovak, slovensky | russian, russisch, russe, ruso, русский, ru
  ukrainian, українська | bulgarian, български | serbian, srpski | croatian, hrvatski
  greek, ελληνικα | turkish, turkce, türkçesi, türkisch, tr | hungarian, magyar | romanian, română
  welsh, cymraeg | irish, gaeilge | catalan, català | esperanto | swahili, kiswahili
  chinese, mandarin, chinois, chinesisch, chino, 中文, 汉语, 漢語, 中国語, 중국어, zh
  japanese, japonais, japanisch, japonés, 日本語, 日语, 日文, 일본어, ja
  korean, 한국어, 韓国語, 韩语, ko | vietnamese, tiếng việt | thai, ไทย, ภาษาไทย
  arabic, arabe, arabisch, العربية, عربي | hebrew, עברית | persian, farsi, فارسی | urdu, اردو
  hindi, हिन्दी, हिंदी | bengali, bangla, বাংলা | tamil, தமிழ் | tagalog, filipino
  indonesian, bahasa indonesia | malay`;

/** These head another form of a word, which is wanted on a card only where its meaning is missing. */
export const formHeadings = `
  plural | reading, 読み, 読み方 | pinyin, 拼音 | kana, hiragana, furigana, ひらがな | romaji, transliteration, transliterasi | sentence`;

/** These head columns that say something about a card, and are seldom wanted on it. */
export const detailHeadings = `
  id, #, №, no, nr, number, index, sayı, sıra, stt, номер, 序号, 番号, 번호
  note, comment, info, примечание, 备注, 備考, 비고 | tag | category, topic | lesson, chapter, unit, week
  level | date | gender | type, pos, part of speech, wortart, 词性, 詞性, 品詞, 품사
  pronunciation, ipa, phonetic, aussprache, phiên âm, транскрипция, 音标, 発音, 발음
  example, ex, context, beispiel, exemple, ejemplo, exemplo, esempio, voorbeeld, przykład, örnek, contoh,
    ví dụ, пример, приклад, 例句, 例文, 예문, مثال`;
