import { expect, test } from 'vitest';
import { readDeck } from '../../../src/lists/reader/read.js';
import { readingsOf } from '../../../src/lists/word-list.js';

const read = (bytes: string, encoding?: string) =>
  readDeck(Buffer.from(bytes, 'latin1'), { encoding });
const pairsIn = (text: string) => text.split('\n').map((line) => line.split(','));

test.each([
  [
    'big5',
    '\xa4\xd1\xae\xf0,weather\n\xc1\xc2\xc1\xc2,thanks\n\xc4\xab\xaaG,apple',
    '天氣,weather\n謝謝,thanks\n蘋果,apple',
  ],
  [
    'windows-1255',
    '\xf9\xec\xe5\xed,hello\n\xfa\xe5\xe3\xe4,thanks\n\xe1\xe5\xf7\xf8,morning',
    'שלום,hello\nתודה,thanks\nבוקר,morning',
  ],
  [
    'windows-1256',
    '\xd4\xe3\xd3,sun\n\xde\xe3\xd1,moon\n\xe3\xcf\xd1\xd3\xc9,school',
    'شمس,sun\nقمر,moon\nمدرسة,school',
  ],
  [
    'windows-1250',
    '\xbf\xf3\xb3ty,yellow\nksi\xb9\xbfka,book\nm\xea\xbfczyzna,man',
    'żółty,yellow\nksiążka,book\nmężczyzna,man',
  ],
  [
    'windows-1257',
    '\xf0uo,dog\nkat\xeb,cat\n\xe0\xfeuolas,oak\n\xfemogus,man',
    'šuo,dog\nkatė,cat\nąžuolas,oak\nžmogus,man',
  ],
  [
    'macintosh',
    'p\x8fre,father\nh\x99tel,hotel\nb\x8eb\x8e,baby\nle\x8don,lesson',
    'père,father\nhôtel,hotel\nbébé,baby\nleçon,lesson',
  ],
  [
    'windows-1252',
    'ma\xf1ana,tomorrow\nadi\xf3s,bye\nse\xf1or,sir',
    'mañana,tomorrow\nadiós,bye\nseñor,sir',
  ],
  [
    'windows-1252',
    'ni\xf1o,boy\nma\xf1ana,morning\n\xbfqu\xe9?,what?\na\xf1o,year',
    'niño,boy\nmañana,morning\n¿qué?,what?\naño,year',
  ],
  [
    'windows-1252',
    '\xe9t\xe9,summer\ngar\xe7on,boy\nfor\xeat,forest\n\xe9l\xe8ve,pupil',
    'été,summer\ngarçon,boy\nforêt,forest\nélève,pupil',
  ],
  [
    'windows-1254',
    'k\xf6pek,dog\na\xf0a\xe7,tree\nk\xfdz,girl\nku\xfe,bird',
    'köpek,dog\nağaç,tree\nkız,girl\nkuş,bird',
  ],
  [
    'macintosh',
    'gato,cat\nni\x96a,girl\nba\x96o,bath\n\x87gil,agile',
    'gato,cat\nniña,girl\nbaño,bath\nágil,agile',
  ],
])('%s is recognised, or else is among the readings that are offered', async (_, bytes, text) => {
  const offered = readingsOf(await read(bytes)).map(({ pairs }) => pairs);
  expect(offered).toContainEqual(pairsIn(text));
});
