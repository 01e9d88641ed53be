import { expect, test } from 'vitest';
import { meaningsAtAGlance } from '../../src/decks/meanings.js';

test.each([
  ['big, wide; large|huge', 'big|wide|large|huge'],
  ['大、広い', '大|広い'],
  ['big,, wide, ', 'big|wide'],
  ['1,an', '1|an'],
  ['der Zaun, ¨-e', 'der zaun'],
  ['a,1', 'a|1'],
  ['to go/to walk', 'to go|to walk'],
  ['犬/猫', '犬|猫'],
  ['he / she goes', 'he|she goes'],
  ['cat (m), dog (f)', 'cat (m)|dog (f)'],
  ['cat (m)/dog (f)', 'cat (m)|dog (f)'],
  ['one, a b c d e', 'one|a b c d e'],
  ['Yes, I would', 'yes|i would'],
  ['yes, I would.', 'yes|i would'],
  ['Oh! Yes, sir! No', 'oh! yes|sir! no'],
  ['Ja,nein.', 'ja|nein'],
])('"%s" is several meanings', (side, meanings) => {
  expect(meaningsAtAGlance(side)).toEqual(meanings.split('|'));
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
  ['¡¿Qué?! ', 'qué'],
  ['aujourd’hui', "aujourd'hui"],
  ['ﬁve ＣＤ', 'five cd'],
  ['Ab\u00adend', 'abend'],
  ['«oui»', '"oui"'],
  ['〜さん', '~さん'],
  ['e–mail', 'e-mail'],
  ['lecteur/ice', 'lecteur/ice'],
  ['cat (tom/puss)', 'cat (tom/puss)'],
  ['sí ¿no', 'sí ¿no'],
])('"%s" is one meaning', (side, meaning) => {
  expect(meaningsAtAGlance(side)).toEqual([meaning]);
});
