import { expect, test } from 'vitest';
import { givesAMeaning, isSurelyRight } from '../../src/learning/answers.js';

test.each([
  ['encoding', 'école', 'e\u0301cole'],
  ['width', 'ＴＶ', 'TV'],
  ['width', 'カメラ', 'ｶﾒﾗ'],
  ['width', '～さん', '~さん'],
  ['a ligature', 'ﬁsh', 'fish'],
  ['invisible marks', 'می\u200cروم\u200f', 'میروم'],
  ['apostrophes', 'l’école', "l'école"],
  ['quotes', '„ja“', '"ja"'],
  ['dashes', '−7', '-7'],
  ['dashes', '1914–18', '1914-18'],
  ['the first letter', 'Paris', 'paris'],
  ['the first letter', '¿Dónde?', '¿dónde?'],
  ['spaces', 'a + b', 'a+b'],
  ['spaces', '(2, 3)', '(2,3)'],
  ['spaces', 'my  house', 'my house'],
  ['punctuation', 'Oui, bien sûr !', 'oui bien sûr'],
  ['punctuation', '¡Hola! ¿Y tú?', 'hola Y tú'],
  ['punctuation', 'sing, sang, sung', 'sing,sang,sung'],
  ['punctuation', 'He said: go.', 'he said go'],
  ['punctuation', 'It costs 5.', 'it costs 5'],
  ['punctuation', 'yes', 'Yes!'],
  ['punctuation', 'はい、そうです。', 'はいそうです'],
  ['punctuation', '你好！我是', '你好我是'],
  ['punctuation', '?', '?'],
  ['reading aids', 'שָׁלוֹם', 'שלום'],
  ['reading aids', 'كِتَاب', 'كتاب'],
  ['reading aids', 'вода́', 'вода'],
  ['reading aids', 'вода', 'вода́'],
  ['reading aids', '〜に行く', 'に行く'],
  ['"the"', 'The Hague', 'hague'],
  ['"to"', 'to go', 'Go'],
  ['a remark', 'cat (animal)', 'cat'],
  ['a remark', '(to) go [v.]', 'go'],
  ['a remark', 'Hund {m}', 'Hund'],
  ['several of these', 'To run (fast), now!', 'run now'],
])('a difference in %s passes: for "%s", "%s"', (_, card, typed) => {
  expect(isSurelyRight(typed, [card])).toBe(true);
});

test.each([
  ['das Haus', 'der Haus'],
  ['das Haus', 'Haus'],
  ['house', 'the house'],
  ['a few', 'few'],
  ['go to bed', 'go bed'],
  ['to the left', 'left'],
  ['the house', 'the'],
  ['été', 'ete'],
  ['die Väter', 'die Vater'],
  ['hǎo', 'hao3'],
  ['за́мок', 'замо́к'],
  ['мой', 'мои'],
  ['Mg', 'MG'],
  ['ice cream', 'icecream'],
  ['ice-cream', 'ice cream'],
  ['sing, sang, sung', 'sing'],
  ['sing, sang, sung', 'sung, sang, sing'],
  ['cat (male)', 'cat (female)'],
  ['cat (male)', 'male'],
  ['colo(u)r', 'color'],
  ['cat(s)', 'cat'],
  ['4 (x+1)', '4'],
  ['x²', 'x2'],
  ['-cos x', 'cos x'],
  ['~p', 'p'],
  ['n!', 'n'],
  ['sin n!', 'sin n'],
  ['about 1,500', 'about 1 500'],
  ['about 1.5', 'about 1 5'],
  ['about .5', 'about 5'],
  ['1 1/2', '11/2'],
  ['at 3:15', 'at 3 15'],
  ['cat', ''],
  ['(none)', '.'],
  ['\u200d', ''],
])('for "%s", the player is asked about "%s"', (card, typed) => {
  expect(isSurelyRight(typed, [card])).toBe(false);
});

test.each([
  ['Sie', 'sie', 'sie', false],
  ['Sie', 'sie', 'Sie', true],
  ['the work', 'work', 'work', false],
  ['the work', 'work', 'Work', false],
  ['the work', 'to work', 'work', true],
  ['bank', 'bank', 'bank', true],
])('for "%s", in a list that also has "%s", "%s" is sure: %s', (card, other, typed, isSure) => {
  expect(isSurelyRight(typed, [card], [other])).toBe(isSure);
});

test.each([
  ['big, wide', 'wide', true],
  ['big; wide; large', 'large, Big', true],
  ['to go/to walk', 'walk', true],
  ['大，广；宽', '广', true],
  ['大きい、広い', '広い', true],
  ['die Ansage, -n', 'die Ansage', true],
  ['die Ansage, -n', 'n', false],
  ['die Ansage, -n', '-n', false],
  ['die Ansage, -n', 'die Ansage, -e', false],
  ['der Hund, e', 'e', false],
  ['cansado/a', 'a', false],
  ['heureux/se', 'se', false],
  ['km/h', 'km', false],
  ['big, wide', 'big, small', false],
  ['big, wide', '', false],
  ['Yes, I would.', 'yes', false],
])('of "%s", "%s" is a meaning: %s', (card, typed, isOne) => {
  expect(givesAMeaning(typed, [card])).toBe(isOne);
});
