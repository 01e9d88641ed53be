import { expect, test } from 'vitest';
import type { ReadingOptions } from '../../../src/decks/deck.js';
import { readDeck } from '../../../src/lists/reader/read.js';

const read = (file: string, options?: ReadingOptions) => readDeck(Buffer.from(file), options);

test.each([
  ['8:05\n9:40\n23:59', 'colon'],
  ['10:30\n16:20\n07:55', 'colon'],
  ['San Diego\nBuenos Aires\nHong Kong\nCape Town', 'space'],
  ['ice cream\nhot dog\npost office\nbus stop', 'space'],
])('%j is read whole, and a doubt offers %s', async (file, separator) => {
  expect(await read(file)).toMatchObject({
    pairs: file.split('\n').map((line) => [line, line]),
    doubts: [{ flag: `--separator ${separator}` }],
  });
});

test.each([
  ['1 un\n2 deux\n3 trois', ['1', 'un']],
  ['French English\nchat cat\nlit bed', ['chat', 'cat']],
  ['good-looking\nold-fashioned\nfull-size', ['good', 'looking']],
])('%j is split, and a doubt offers it whole', async (file, pair) => {
  const { pairs, doubts } = await read(file);
  expect(pairs[0]).toEqual(pair);
  expect(doubts).toMatchObject([{ flag: '--separator none' }]);
});

test.each([
  ['6 - 2 = 4\n9 - 1 = 8\n3 - 3 = 0', ['6 - 2', '4']],
  ['1+2=3\n2+2=4\n4+5=9', ['1+2', '3']],
  ['7x8:56\n6x7:42\n3x9:27', ['7x8', '56']],
  ['8:05 - five past eight\n9:30 - half past nine', ['8:05', 'five past eight']],
  ['10:30,half past ten\n11:00,eleven', ['10:30', 'half past ten']],
  ['|Spanish|English|\n|-|-|\n|perro|dog|', ['perro', 'dog']],
  ['cat-猫\ndog-狗', ['cat', '猫']],
  ...['-->', '->', '<->', '<--', '--', '==>'].map((arrow): [string, string[]] => [
    `perro ${arrow} dog\ngato ${arrow} cat`,
    ['perro', 'dog'],
  ]),
  ['|Spanish|English|\n|-|:-:|\n|perro|dog|\n\nSome prose.', ['perro', 'dog']],
  [`${'⭐🌙'.repeat(4)}🌙,nine\n${'🌙'.repeat(8)},eight`, [`${'⭐🌙'.repeat(4)}🌙`, 'nine']],
  [`${'🌙'.repeat(9)},nine`, ['🌙'.repeat(9), 'nine']],
])('%j starts with %j, and has no doubt', async (file, pair) => {
  const { pairs, doubts } = await read(file);
  expect(pairs[0]).toEqual(pair);
  expect(doubts).toEqual([]);
});

test.each([
  ['numbers', 'Some riddles\n1. **What melts?**\n   Ice\n2. **What burns?**\n   Wood'],
  ['labels', 'Some riddles\nQ: What melts?\nA: Ice\nQ: What burns?\nA: Wood'],
  ['blank lines', 'Some riddles\n\nWhat melts?\nIce\n\nWhat burns?\nWood'],
])('a title shifts no cards on two lines that are marked by %s', async (_, file) => {
  expect(await read(file, { separator: 'line' })).toMatchObject({
    pairs: [
      ['What melts?', 'Ice'],
      ['What burns?', 'Wood'],
    ],
    skipped: [{ line: 1, kind: 'not-a-card' }],
  });
});

test.each(['=', ':', '->', '+'])('a forgotten space beside %s loses no line', async (sign) => {
  const { pairs } = await read(
    `un ${sign} one\ndeux${sign} two\ntrois ${sign}three\nsix ${sign} six\ndix ${sign} ten\nonze ${sign} eleven\ncent ${sign} hundred`,
  );
  expect(pairs.slice(1, 3)).toEqual([
    ['deux', 'two'],
    ['trois', 'three'],
  ]);
});

test('a second space after a dash does not make the first card a title', async () => {
  const { pairs } = await read('brisk -  quick\n\ndim - not bright\n\nvast - huge');
  expect(pairs[0]).toEqual(['brisk', 'quick']);
});
