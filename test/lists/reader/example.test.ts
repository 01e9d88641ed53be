import { expect, test } from 'vitest';
import { range } from '../../../src/arrays.js';
import type { ReadingOptions } from '../../../src/decks/deck.js';
import { readDeck } from '../../../src/lists/reader/read.js';
import type { Reading } from '../../../src/lists/reader/reading.js';

const read = (file: string | Buffer, example: string, options: ReadingOptions = {}) =>
  readDeck(Buffer.from(file), { ...options, example });
const told = ({ pairs }: Reading) => pairs.map((pair) => pair.join('=')).join(' ');

test.each([
  [
    'any sign',
    'häst.horse\nmoln.cloud',
    'häst = horse',
    'häst=horse moln=cloud',
    '--separator "." --columns 1,2',
  ],
  [
    'a word',
    'lit means bed\nmer means sea',
    'mer = sea',
    'lit=bed mer=sea',
    '--separator " means " --columns 1,2',
  ],
  [
    'other columns',
    'lit,Bett,bed\nmer,Meer,sea',
    'Meer=sea',
    'Bett=bed Meer=sea',
    '--separator comma --columns 2,3',
  ],
  [
    'the other way round',
    'lit\tbed\nmer\tsea',
    'bed - lit',
    'bed=lit sea=mer',
    '--separator tab --columns 2,1',
  ],
  [
    'the last of uneven cells',
    'lit,m,bed\nvite,fast\nmer,f,sea',
    'lit = bed',
    'lit=bed vite=fast mer=sea',
    '--separator comma --columns 1,last',
  ],
  [
    'alternate lines',
    'lit\nbed\nmer\nsea',
    'mer = sea',
    'lit=bed mer=sea',
    '--separator line --columns 1,2',
  ],
  ['a bare list', 'a-b\nc-d', 'a-b = a-b', 'a-b=a-b c-d=c-d', '--separator none --columns 1,1'],
  [
    'a row that passes for a header',
    'Front,Back\nlit,bed',
    'front = back',
    'Front=Back lit=bed',
    '--separator comma --columns 1,2 --no-header',
  ],
  [
    'other case and accents',
    'Été;Summer;x\nlit;bed;y',
    'ete = summer',
    'Été=Summer lit=bed',
    '--separator semicolon --columns 1,2',
  ],
  [
    'the start of a long side',
    'os*a hard part of the body\nlit*a bed',
    'os = a hard…',
    'os=a hard part of the body lit=a bed',
    '--separator "*" --columns 1,2',
  ],
  [
    'the whole side before its start',
    'lit;bed,noun\nmer;sea,noun',
    'lit;bed = noun',
    'lit;bed=noun mer;sea=noun',
    '--separator comma --columns 1,2',
  ],
  [
    'a side with an equals sign',
    'x=1\tx = 2 = y\ny=2\tz',
    'x=1 = x = 2 = y',
    'x=1=x = 2 = y y=2=z',
    '--separator tab --columns 1,2',
  ],
  [
    'a side that was cut short with dots',
    'os*a hard part\nlit*a bed',
    'os = a hard ...',
    'os=a hard part lit=a bed',
    '--separator "*" --columns 1,2',
  ],
  [
    'the column with its very case',
    'lit,Bed,bed\nmer,Sea,sea',
    'lit = bed',
    'lit=bed mer=sea',
    '--separator comma --columns 1,3',
  ],
  [
    'its own row below many that start like it',
    `${range(6)
      .map((row) => `lit ${row},bed ${row},x`)
      .join('\n')}\nlit,x,bed`,
    'lit = bed',
    `${range(6)
      .map((row) => `lit ${row}=x`)
      .join(' ')} lit=bed`,
    '--separator comma --columns 1,3',
  ],
  [
    'markup',
    '#html:true\n<b>l</b>it\tx\tb&eacute;d',
    'lit = béd',
    'lit=béd',
    '--separator tab --columns 1,3',
  ],
  [
    'an encoding that one line does not show',
    Buffer.from('sister:\xa9n\xa9n', 'latin1'),
    'sister = 姊姊',
    'sister=姊姊',
    '--separator colon --columns 1,2 --encoding big5',
  ],
  [
    'its very accents',
    Buffer.from('ni\xf1o,boy\n\xe9t\xe9,summer', 'latin1'),
    'niño = boy',
    'niño=boy été=summer',
    '--separator comma --columns 1,2 --encoding windows-1252',
  ],
])('an example finds %s', async (_, file, example, pairs, flags) => {
  const reading = await read(file, example);
  expect([told(reading), reading.flags]).toEqual([pairs, flags]);
  expect(told(await readDeck(Buffer.from(file), reading.options))).toBe(pairs);
});

test.each([
  ['on one line', (row: number) => `mot ${row} ¤ word ${row}`],
  ['on two', (row: number) => `mot ${row}\nword ${row}`],
])('an example is found far down a list, %s', async (_, card) => {
  const { pairs } = await read(range(3000).map(card).join('\n'), 'mot 2017 = word 2017');
  expect([pairs.length, pairs[0]]).toEqual([3000, ['mot 0', 'word 0']]);
});

test.each([
  [{ separator: 'tab' }, 'lit,bed\nmer,sea', 'lit = bed', 'no way of reading'],
  [{ header: true }, 'Front,Back\nlit,bed', 'front = back', 'no way of reading'],
  [{ columns: '1,3' }, 'lit,bed,Bett\nmer,sea,Meer', 'lit = bed', 'no way of reading'],
  [
    { encoding: 'windows-1251' },
    Buffer.from('été,summer', 'latin1'),
    'été = summer',
    'not be found',
  ],
])('%j is obeyed, though it rules out the example', async (options, file, example, fault) => {
  const message = new RegExp(`${fault}.*Check the example`);
  await expect(read(file, example, options)).rejects.toThrow(message);
});

test('a side is not found across two cells or two lines', async () => {
  await expect(
    read('li,t\nroi,b\ned,x', 'lit = bed', { separator: 'comma' }),
  ).rejects.toMatchObject({
    absent: ['lit', 'bed'],
  });
});

test.each([
  ['lit = cot', ['cot'], '"cot" could not be found'],
  ['vin = wine', ['vin', 'wine'], '"vin" and "wine" could not be found'],
  ['lit = sea', [], 'no way of reading it makes a pair of "lit" and "sea"'],
])(
  'where nothing gives %s, it says what is missing and what to do',
  async (example, absent, fault) => {
    await expect(read('lit,bed\nroi,king\neau,water\nmer,sea', example)).rejects.toMatchObject({
      absent,
      message: expect.stringMatching(`${fault}.*in two columns`),
    });
  },
);

test.each(['lit', 'lit =', ' = bed', ''])('%j is no example', async (example) => {
  await expect(read('lit,bed', example)).rejects.toMatchObject({
    kind: 'usage',
    message: expect.stringContaining('is not a pair. Try --example'),
  });
});

test('an example settles only the doubts whose other readings do not have it', async () => {
  const file = 'dog Hund\ncat Katze\nice cream Eis\nhouse Haus\ntree Baum\nbook Buch\n';
  expect((await read(file, 'dog = Hund')).doubts).toMatchObject([{ flag: '--columns 1,last' }]);
  expect((await read(file, 'ice = Eis')).doubts).toEqual([]);
});

test('an example that is only the start of a pair says which', async () => {
  const file = 'Chat\tcat, tomcat\nchien\tdog\n';
  expect((await read(file, 'chat = cat')).notes).toEqual([
    'The example was taken for the start of "Chat" = "cat, tomcat".',
  ]);
  expect((await read(file, 'chat = cat, tomcat')).notes).toEqual([]);
});

test('an example is the first pair that starts with it, and keeps a dot or dots of its own', async () => {
  const file = 'chat\tcat, tomcat\nchat\tcat, puss\nM.\tMr.\nM\tMr x\nne…pas\tnot';
  const notesOn = async (example: string) => (await read(file, example)).notes.join();
  expect(await notesOn('chat = cat')).toContain('"cat, tomcat"');
  expect([await notesOn('M. = Mr.'), await notesOn('ne…pas = not')]).toEqual(['', '']);
});

test('an example is found below a header that was asked for', async () => {
  expect(told(await read('un,one\nlit,bed', 'lit = bed', { header: true }))).toBe('lit=bed');
});
