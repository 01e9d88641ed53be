import { expect, test } from 'vitest';
import type { TextPair } from '../../../src/decks/own-deck.js';
import { headingsIn } from '../../../src/lists/reader/heading-words.js';
import { readDeck } from '../../../src/lists/reader/read.js';
import { readingsOf, tellingPairs } from '../../../src/lists/word-list.js';

const read = (text: string, isFound?: (picture: string) => boolean) =>
  readDeck(Buffer.from(text), {}, isFound);
const written = (pairs: readonly TextPair[]) => pairs.map((pair) => pair.join(' = ')).join(' | ');

// prettier-ignore
test.each([
  ['runs of tabs', 'le chat\tcat\tm\neau\t\twater\t\tf\nlit\t\t\tbed\t\tm', 'le chat = cat | eau = water | lit = bed'],
  ['empty cells, which are no run of tabs', 'chat\tm\tcat\nvite\t\tfast\nlà\t\tthere', 'chat = cat | vite = fast | là = there'],
  ['a header with line breaks', '"German\n(formal)","English\n（英語）"\nHund,dog\nMaus,mouse', 'Hund = dog | Maus = mouse'],
  ['a header with stars', 'Kata *,Transliterasi *,Meaning *\nдом,dom,house\nмир,mir,peace', 'дом = house | мир = peace'],
  ['tabs at the ends of lines', 'un=one\t\ndeux=two\nsix=6\t', 'un = one | deux = two | six = 6'],
  ['commas on both sides of a semicolon', 'go,went,gone;aller\nsee,saw,seen;voir,regarder\ndo,did,done;faire', 'go,went,gone = aller | see,saw,seen = voir,regarder | do,did,done = faire'],
  ['two scripts in turn, with a stray line', 'дом\nhouse\nурок\nмир\npeace\nлес\nforest\nсад\ngarden', 'дом = house | мир = peace | лес = forest | сад = garden'],
  ['a question mark between the sides', 'Who barks?\n?\nA dog\nA fox\n\nWho purrs?\n?\nA cat', 'Who barks? = A dog\nA fox | Who purrs? = A cat'],
  ['indented answers', '1. **Primary colours?**\n  • red\n  • blue\n2. **Sky?**\n  Blue.\n3. **Grass?**\n  Green.', 'Primary colours? = • red\n• blue | Sky? = Blue. | Grass? = Green.'],
  ['closing semicolons', 'un: one;\ngrand: big, tall;\nsix: 6;', 'un = one | grand = big, tall | six = 6'],
  ['text in angle brackets', '#html:true\ngehen\t<ging> to <b>go</b><o:p></o:p>\nwarten\twait <auf etwas><x-y a="1"><!-- c -->', 'gehen = <ging> to go | warten = wait <auf etwas>'],
  ['unquoted commas', 'un,one\ngrand,big, tall\nsix,6', 'un = one | grand = big, tall | six = 6'],
  ['numbers of two digits', '9. neuf - nine\n10. dix - ten\n11.  onze - eleven\n12. douze - twelve', 'neuf = nine | dix = ten | onze = eleven | douze = twelve'],
  ['one semicolon, which is its own', 'if - si;\nchien - dog\nlit - bed\nmer - sea', 'if = si; | chien = dog | lit = bed | mer = sea'],
  ['prose among marked spans', '**chat** `cat`\n**Note** these are _hard_ words\n**lit** `bed`\n**mer** `sea`', 'chat = cat | lit = bed | mer = sea'],
  ['a picture, which is a side only by itself', 'chat - see ![[a.png]]\nchien - ![[b.png]] barks\nlit - ![[c.png|200]]\nmer - ![the sea](d.png)', 'chat = see ![[a.png]] | chien = ![[b.png]] barks | lit = c.png | mer = d.png'],
  ['headings with a remark', 'French(formal),English(UK)\nlit,bed\nmer,sea', 'lit = bed | mer = sea'],
  ['headings with a stop', 'Word.,Meaning:\nlit,bed\nmer,sea', 'lit = bed | mer = sea'],
  ["a note's settings with the usual key last", '---\nauthor: me\nlevel: A1\ntags: french\n---\nsix: 6\ndix: ten', 'six = 6 | dix = ten'],
  ['takings away, without spaces', '5-1=4\n9-2=7\n8-3=5', '5-1 = 4 | 9-2 = 7 | 8-3 = 5'],
  ['cards between rules', '---\nun: one\n---\nsix: 6\ndix: ten', 'un = one | six = 6 | dix = ten'],
  ["a note's settings above such cards", '---\ntags: french\n---\nsix: 6\ndix: ten', 'six = 6 | dix = ten'],
  ['spans in bold and code', '* **un** `one` _un chat_\n* **six** `6`\n* **dix** `ten`', 'un = one | six = 6 | dix = ten'],
  ["Anki's cards", '#html:true\n<div class=tags>a::b</div>un\tun<hr id=answer>one', 'un = one'],
  ['divisions', '6 : 2 = 3\n20 : 5 = 4', '6 : 2 = 3 | 20 : 5 = 4'],
  ['pictures in a note', 'cat::![[cat.png|90]]\nsea::![blue](the%20sea.jpg)', 'cat = cat.png | sea = the sea.jpg'],
])('a list with %s is read as it was meant', async (_, text, meant) => {
  const { pairs } = await read(text);
  expect(written(pairs)).toBe(meant);
  expect(pairs.map(([front]) => front)).toEqual(meant.split(' | ').map((pair) => pair.slice(0, pair.lastIndexOf(' = '))));
});

test("Anki's picture is a side where its file is found", async () => {
  const { pairs } = await read(
    '#html:true\n<img src="a.png">\tA\n<img src="b.png">\tB',
    (path) => path === 'b.png',
  );
  expect(pairs).toEqual([['b.png', 'B']]);
});

test.each([
  ['cat\ndog\nowl\nfox\nbee', []],
  ['1/2\n3/4\n5/8', []],
  ['apple\nice cream\npear\nfig\nkey lime pie', []],
  ['chat\ncat\n\nchien\ndog\n\neau\nwater', ['--separator line']],
  ['- un\n\n> one\n\n- six\n\n> 6\n> half a dozen', ['--separator line']],
  ['chat cat\nchien dog', ['--separator space']],
])(
  'the bare list %j is asked about only where another reading is believable',
  async (text, flags) => {
    expect((await read(text)).doubts.map(({ flag }) => flag)).toEqual(flags);
  },
);

test('a long run of empty lines is reported as one, and a short run line by line', async () => {
  const { skipped } = await read(`un,one\n\n\nsix,6${'\n'.repeat(12)}dix,ten`);
  expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '2 empty',
    '3 empty',
    '5 empty, down to line 15',
  ]);
});

test('lines that start with a comma are no table of their own', async () => {
  const { notes, doubts } = await read('un,one\ndeux,two\nsix,6\n,,,dix\n,,,,onze');
  expect(JSON.stringify([notes, doubts])).not.toContain('last and last');
});

test('the readings on offer all differ, and are told by the pairs in which they do', async () => {
  const readings = readingsOf(
    await read(
      'taxi,taxi,taxi,taxi\nchat,cat,Katze,gato\nchien,dog,Hund,perro\neau,water,Wasser,agua',
    ),
  );
  const told = readings.map(({ pairs }, index) =>
    written(tellingPairs(pairs, readings.toSpliced(index, 1), 1)),
  );
  expect(told).toEqual(['chat = cat', 'chat = Katze', 'chat = gato']);
});

// prettier-ignore
test.each([
  ['a numbered card without its back', '1. chat\ncat\n2. chien\n3. lit\nbed\n4. mer\nsea', 'chat = cat | lit = bed | mer = sea'],
  ['quoted answers', 'bank\n> a shore\n  > a lender\nmole\n>  a spy\nmore\n  3 > 2', 'bank = a shore\na lender | mole = a spy | more = 3 > 2'],
  ['a third line that is not indented', 'un\none\n\ndix\nten\n\nonze\neleven\n\nsix\n  6\nnote', 'un = one | dix = ten | onze = eleven | six = 6'],
  ['a heading, and signs within a line', 'Is C# typed\nyes\n## Week 2\nFAQ: what\nplan A: go', 'Is C# typed = yes | FAQ: what = plan A: go'],
  ['a line that only starts like a divider', 'Who?\n?\nHe\n\nthis\n?? or that\n?\nboth', 'Who? = He | this\n?? or that = both'],
  ['labels, and one question unanswered', 'Q: Who?\nA: see FAQ: 2\nQ: Why?\nQ: When?\nA: Now\nQ: How?\nA: So', 'Who? = see FAQ: 2 | When? = Now | How? = So'],
])('cards of two lines, with %s', async (_, text, pairs) => {
  const reading = await readDeck(Buffer.from(text), { separator: 'line', header: false });
  expect(written(reading.pairs)).toBe(pairs);
});

test('among runs of tabs, a row that stops short has no last cell', async () => {
  const text = 'chat\t\tcat\tKatze\nchien\t\tdog\nlit\t\t\tbed\tBett\nmer\tsea\tMeer';
  const { pairs } = await readDeck(Buffer.from(text), { columns: '1,3' });
  expect(written(pairs)).toBe('chat = Katze | lit = Bett | mer = Meer');
});

test("a comma with a space is a card's own only where that makes its row like the others", async () => {
  const { pairs } = await read('casa,house, home,f\nlit,bed\nmer,sea');
  expect(pairs[0]).toEqual(['casa', 'house']);
});

test.each([
  ' ![[cat.png|200]] ',
  '![a cat](cat.png)',
  '<img class="big" src="cat.png" alt="a cat">',
])('the side %s is the picture that it shows', async (side) => {
  const { pairs } = await read(`chat\t${side}\nlit\tbed`, () => true);
  expect(pairs[0]).toEqual(['chat', 'cat.png']);
});

test('empty lines between many cards are each reported, and so are ten in a row', async () => {
  const spaced = Array.from({ length: 13 }, (_, n) => `mot ${n},word ${n}`).join('\n\n');
  expect((await read(spaced)).skipped).toHaveLength(12);
  expect((await read(`un,one${'\n'.repeat(11)}dix,ten`)).skipped).toHaveLength(10);
});

test('the name of the way that marked spans were cut can be given as the separator', async () => {
  const text = '**chat** `cat`\n**lit** `bed`';
  expect((await read(text)).separator).toBe('spans');
  expect((await readDeck(Buffer.from(text), { separator: 'spans' })).pairs).toHaveLength(2);
});

test.each(['French(formal)', 'French.', ' French * ', 'French  (formal):'])(
  '"%s" is the heading French',
  (cell) => {
    expect(headingsIn(cell)).toEqual([{ meaning: expect.stringMatching(/french/i), role: 'side' }]);
  },
);

test('spaces at the ends of lines part nothing', async () => {
  const { pairs } = await read('1. дом house  \n2. школа school  \n3. книга book  \n');
  expect(pairs[0]).toEqual(['дом', 'house']);
});
