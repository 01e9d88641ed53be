import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ReadingOptions } from '../../../src/decks/deck.js';
import { readDeck } from '../../../src/lists/reader/read.js';
import { slowTest } from '../../support/runs.js';

const read = (file: string | Buffer, options?: ReadingOptions) =>
  readDeck(Buffer.from(file), options);

function optionsOf(flag: string): ReadingOptions {
  const [, no, name, value] = /^--(no-)?(\w+) ?(.*)$/s.exec(flag)!;
  return name === 'header' ? { header: !no } : { [name!]: value!.replace(/^["'](.*)["']$/s, '$1') };
}

/** Gives the number of doubts that it checked. */
async function checkDoubts(file: string | Buffer, given: ReadingOptions = {}): Promise<number> {
  const reading = await read(file, given).catch(() => undefined);
  for (const { flag } of reading?.doubts ?? []) {
    const offered = optionsOf(flag);
    expect(given, flag).not.toHaveProperty(Object.keys(offered));
    expect((await read(file, { ...given, ...offered })).pairs, flag).not.toEqual(reading!.pairs);
  }
  return reading?.doubts.length ?? 0;
}

slowTest("every doubt's flag gives other pairs: the sample lists", async () => {
  for (const name of readdirSync('test/fixtures/lists')) {
    await checkDoubts(readFileSync(`test/fixtures/lists/${name}`));
  }
});

slowTest("every doubt's flag gives other pairs: untidy lists, with and without flags", async () => {
  const cell = fc.constantFrom(
    'chat',
    'dog',
    'New York',
    'Word',
    'Meaning',
    '7',
    '',
    '"a',
    'b"',
    '猫',
    'x-y',
  );
  const separator = fc.constantFrom(',', ';', '\t', ' - ', ':', ' ', '|', ' $ ');
  const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { minLength: 1 });
  const given = fc.constantFrom(
    {},
    {},
    { columns: '1,2' },
    { header: false },
    { separator: 'tab' },
  );
  let checked = 0;
  await fc.assert(
    fc.asyncProperty(rows, separator, given, async (lines, between, options) => {
      checked += await checkDoubts(lines.map((cells) => cells.join(between)).join('\n'), options);
    }),
    { numRuns: 300, seed: 1 },
  );
  expect(checked).toBeGreaterThan(100);
});

test.each([
  ['a label for a side', 'chat,pet\nchien,pet\nlapin,pet\nrat,pet', ['chat', 'chat']],
  ['a line without a tab', 'chat\tcat\nFurniture\nlit\tbed', ['chat', 'cat']],
  ['stray quotes', 'quote,"To be\nchat,cat\ninch,12"\nlune,moon', ['quote', '"To be']],
  [
    "a cloze's remarks",
    '#html:true\n{{c1::Rome}} is old\tsee p. 4\n{{c1::Ice}} melts\tphysics',
    ['[...] is old', 'Rome'],
  ],
])('the flag offered for %s mends it', async (_, file, firstPair) => {
  const [doubt] = (await read(file)).doubts;
  expect((await read(file, optionsOf(doubt!.flag))).pairs[0]).toEqual(firstPair);
});

test.each([
  ['empty columns', ',,', ['--columns 4,5', '--columns 7,8']],
  ['nothing', ',', ['--columns 3,4', '--columns 5,6']],
])('tables side by side, with %s between them, each have a doubt', async (_, gap, flags) => {
  const rows = [
    ['Word,Meaning', 'Word,Meaning', 'Word,Meaning'],
    ['chat,cat', 'rouge,red', 'un,one'],
    ['chien,dog', 'vert,green', 'deux,two'],
    ['lapin,rabbit', ',', ','],
    ['vache,cow', ',', ','],
  ];
  const { doubts } = await read(rows.map((row) => row.join(gap)).join('\n'));
  expect(doubts.map(({ flag }) => flag)).toEqual(flags);
});

test("the scorer's columns raise nothing where others were chosen", async () => {
  const file = 'chat,cat,\nchien,,Hund\nlit,bed,Bett\nmer,sea,Meer';
  expect(await read(file, { columns: '3' })).toMatchObject({
    columns: [3, 3],
    doubts: [],
    notes: [],
  });
});

test("a cloze's back that uses the hidden word is an example, not the answer", async () => {
  const file = '#html:true\nLe {{c1::chat::pet}} dort.\tMon chat est noir.\nlit\tbed';
  expect((await read(file)).pairs).toEqual([
    ['Le [pet] dort.', 'chat'],
    ['lit', 'bed'],
  ]);
});

test('a small table among many other lines has a doubt', async () => {
  const list = Array.from({ length: 24 }, (_, n) => (n % 2 ? `mot ${n} = word ${n}` : 'To revise'));
  const { doubts } = await read(['|Word|Meaning|', '|-|-|', '|lit|bed|', '', ...list].join('\n'));
  expect(doubts).toMatchObject([{ message: expect.stringContaining('prose') }]);
});

test('a bare list with many lines in two scripts is offered the cut between them', async () => {
  const file =
    'wet paint 油漆未干\nask later\nladder 梯子\nsee page two\nrevise these\nmonday\nhard ones';
  expect((await read(file)).doubts).toMatchObject([{ flag: '--separator script' }]);
});

test('a full column of labels is not offered in place of a side with gaps', async () => {
  const file =
    'Word,Shelf,Meaning\nlit,home,bed\nmur,home,\nsol,home,\nclé,home,key\ntoit,home,\nfour,home,oven';
  const { columns, doubts } = await read(file);
  expect(columns).toEqual([1, 3]);
  expect(doubts.map(({ flag }) => flag)).not.toContain('--columns 1,2');
});

test('a header that comes again with other padding raises no doubt', async () => {
  const tables =
    '| French | English |\n|-|-|\n| lit | bed |\n\n| French   | English  |\n|-|-|\n| mer | sea |';
  expect(await read(tables)).toMatchObject({ pairs: { length: 2 }, doubts: [] });
});
