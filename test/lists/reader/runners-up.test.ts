import { expect, test } from 'vitest';
import { range } from '../../../src/arrays.js';
import { readDeck } from '../../../src/lists/reader/read.js';

// What a person is asked about a file, and the other readings that they are shown.

async function doubtsOn(file: string) {
  const { doubts } = await readDeck(Buffer.from(file));
  return doubts.map(({ message, runnersUp }) => [
    message,
    ...runnersUp.map(({ options }) => Object.values(options).join()),
  ]);
}

// prettier-ignore
test.each([
  ['a third language', 'chat,cat,Katze\nchien,dog,Hund',
    [['Columns 1 and 2 were used; column 3 could be a side too.', '1,3']]],
  ['a label in front', 'pet,chat\npet,chien\npet,rat\npet,lapin',
    [['Columns 1 and 2 were used; one says the same on many lines.', '2']]],
  ['gaps in the front', 'Word,Meaning,Kana\n猫,cat,ねこ\n,this,これ\n,that,それ\n犬,dog,いぬ',
    [['No pair came from line 3 and 4.', '2,3']]],
  ['gaps in most backs', 'chat,cat\nchien,\nlit,',
    [['No pair came from line 2 and 3.', '1']]],
  ['a table beside it, with a gap', 'chat,cat,,rouge,red\nchien,dog,,vert,green\nlit,bed,,bleu,\nmer,sea,,noir,black',
    [['Columns 4 and 5 look like a table of their own.', '4,5']]],
  ['a table beside it, under padded headings', 'Word, Meaning, Word, Meaning\nchat, cat, rouge, red\nchien, dog, vert, green',
    [['Columns 3 and 4 look like a table of their own.', '3,4']]],
  ['remarks on clozes', '#html:true\n{{c1::Rome}} is old\tsee p. 4\n{{c1::Ice}} melts\tphysics',
    [["Column 2 was taken for the clozes' backs, but may be only remarks.", '1']]],
  ['two likely separators', 'chat;cat,Katze\nchien;dog,Hund',
    [['The separator was taken to be "semicolon", but may be another.', 'comma', 'line']]],
  ['lines that stand in twos', 'lit\nbed\n\nmer\nsea\n\neau\nice',
    [['No second side was found, so each line matches itself.', 'line']]],
  ['words on alternate lines', 'spoon\nkanál\ncloud\nfelhő\nleaf\nlevél',
    [['No second side was found, so each line matches itself.', 'line']]],
])('a list with %s', async (_, file, doubts) => {
  expect(await doubtsOn(file)).toEqual(doubts);
});

test.each([
  ['in Latin letters', 'a big black cat\nold dog\nhen\ncow\nfox'],
  ['in Cyrillic', 'мой чёрный кот\nстарый пёс\nдом\nлес\nсад'],
  ['of three words', 'ox\nelephant\ncat'],
  ['with an empty line after each', 'cat\n\ndog\n\nhen\n\ncow\n\nfox'],
])('a bare list %s, with an odd number of lines, is not asked about', async (_, file) => {
  expect(await doubtsOn(file)).toEqual([]);
});

test('the lines that were taken for prose are named in order, without the empty ones', async () => {
  const prose = range(24).map((n) => (n % 2 ? `mot ${n} = word ${n}` : 'To revise'));
  const file = ['Week one', '', '|Word|Meaning|', '|-|-|', '|lit|bed|', '', ...prose].join('\n');
  expect(await doubtsOn(file)).toEqual([
    ['Most lines were taken for headings or prose: 1, 4, 7, 8, 9 and 21 more.', ' = ', 'line'],
  ]);
});

test('a column that only repeats a side raises no question', async () => {
  const file = 'chat,cat,cat\nchien,dog,dog\nlit,bed,bed';
  expect(await doubtsOn(file)).toEqual([]);
});

test('cards that match themselves are offered only where no other reading is', async () => {
  const file = 'Word,Meaning,Example\nchat,cat,un chat\nchien,,un chien\nlit,,un lit';
  expect(await doubtsOn(file)).toEqual([['No pair came from line 3 and 4.', '1,3']]);
});

test.each([
  ['14', 0],
  ['14.', 0],
  ['B2', 1],
  ['2nd', 1],
])(
  'a row that holds only %s raises %i doubts, as a bare number is an unfilled row',
  async (cell, count) => {
    expect(await doubtsOn(`No,Word,Meaning\n12,chat,cat\n13,chien,dog\n${cell},,`)).toHaveLength(
      count,
    );
  },
);

test.each([
  ['one line in two scripts', 'a big cat\ndog\nhen\ncow\nladder 梯子\nfox\nowl'],
  ['one row with no back', 'un,one\ndeux,two\ntrois,\nquatre,four\ncinq,five'],
  [
    'an empty column between its sides',
    'Word,Example,,Meaning,Notes\nchat,un chat noir,,cat,a pet\nlit,mon lit est dur,,bed,for sleep',
  ],
])('a list with %s raises no question', async (_, file) => {
  expect(await doubtsOn(file)).toEqual([]);
});

test.each([
  ['joined lines', 'chat\tcat\nFurniture\nlit\tbed', 'tab'],
  ['prose', `|Word|Meaning|\n|-|-|\n|lit|bed|\n${'mot = word\n'.repeat(24)}`, 'pipe'],
])(
  'whoever names the separator is not told of %s as a doubt or twice',
  async (_, file, separator) => {
    const { doubts, notes } = await readDeck(Buffer.from(file), { separator });
    expect([doubts, notes.filter((note) => note.includes('prose'))]).toEqual([[], []]);
  },
);
