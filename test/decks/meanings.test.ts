import { expect, test } from 'vitest';
import { meaningsOf } from '../../src/decks/meanings.js';

test.each([
  ['big, wide; large|huge', 'big|wide|large|huge'],
  ['大、広い', '大|広い'],
  ['big,, wide, ', 'big|wide'],
  ['1,a', '1|a'],
  ['a,1', 'a|1'],
  ['to go/to walk', 'go|walk'],
  ['he / she goes', 'he|she goes'],
  ['cat (m), dog (f)', 'cat (m)|dog (f)'],
  ['cat (m)/dog (f)', 'cat (m)|dog (f)'],
  ['one, a b c d e', 'one|b c d e'],
  ['Yes, I would', 'yes|i would'],
  ['yes, I would.', 'yes|i would'],
  ['Oh! Yes, sir! No', 'oh! yes|sir! no'],
  ['Ja,nein.', 'ja|nein'],
])('"%s" is several meanings', (side, meanings) => {
  expect(meaningsOf(side)).toEqual(meanings.split('|'));
});

test.each([
  ['1,000', '1,000'],
  ['3/4', '3/4'],
  ['he/she goes', 'he/she goes'],
  ['cat (male, old)', 'cat (male, old)'],
  ['cat (male/old)', 'cat (male/old)'],
  ['Yes, I would.', 'yes, i would'],
  ['photos/cat.jpeg', 'photos/cat.jpeg'],
  ['one, u v w x y z', 'one, u v w x y z'],
  [',', ','],
  ['?', '?'],
  [' ¡¿Qué?! ', 'qué'],
  ['aujourd’hui', "aujourd'hui"],
])('"%s" is one meaning', (side, meaning) => {
  expect(meaningsOf(side)).toEqual([meaning]);
});

test.each([
  ['English', 'the a an to'],
  ['French', "le les la un une des du l'"],
  ['German', 'der die das dem den ein eine'],
  ['Spanish and Italian', 'el lo los las una uno il gli'],
  ['Portuguese', 'o os as um uma'],
  ['Dutch and Scandinavian', 'de het een en et ett'],
])('a leading article in %s is no part of a meaning', (_, articles) => {
  for (const article of articles.split(' ')) {
    expect(meaningsOf(`${article}  word`), article).toEqual(['word']);
  }
});

test.each(['the', 'theory', 'go to bed'])('"%s" has no article to lose', (side) => {
  expect(meaningsOf(side)).toEqual([side]);
});
