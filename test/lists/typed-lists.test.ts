import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import {
  changeLines,
  isTypedList,
  lineOf,
  newTypedList,
  removeTypedList,
  renameTypedList,
  typedChoice,
  typedLists,
} from '../../src/lists/typed-lists.js';
import { readList } from '../../src/lists/word-list.js';
import { newHome, writeIn } from '../support/home.js';
import { posixTest } from '../support/runs.js';

test('whatever is typed is read back, and no spreadsheet takes it for a formula', async () => {
  const pairs = [
    ['question', 'answer'],
    ['"hi", he said', '"'],
    ['=1+1', 'a-b, é'],
  ] as const;
  const text = pairs.map(lineOf).join('\n');
  expect((await readList(typedChoice('a.txt'), Buffer.from(text))).reading.pairs).toEqual(pairs);
  expect(lineOf(pairs[2])).toBe(' =1+1\ta-b, é');
});

test("each of a day's lists has a name of its own, and is offered once it holds a pair", async () => {
  const home = newHome();
  const paths = [1, 2, 3].map(() => newTypedList(home, 'today'));
  expect(paths.map((path) => basename(path))).toEqual([
    'words-today.txt',
    'words-today-2.txt',
    'words-today-3.txt',
  ]);
  writeIn(home, 'lists/picture.png', 'no list');
  for (const path of paths.slice(0, 2)) await changeLines(path, () => ['un\tone']);
  expect(typedLists(home)).toEqual([paths[1], paths[0]]);
});

test('a folder of lists that cannot be made is named', () => {
  const home = newHome();
  writeIn(home, 'lists', '');
  expect(() => newTypedList(home, 'today')).toThrow('a file is in the way');
  expect(typedLists(home)).toEqual([]);
});

posixTest('a link to a list that has gone hides no other list', () => {
  const home = newHome();
  const path = writeIn(home, 'lists/a.txt', 'un\tone');
  symlinkSync(join(home, 'gone.txt'), join(home, 'lists/b.txt'));
  expect(typedLists(home)).toEqual([path]);
});

test('a list that cannot be removed is named', () => {
  const path = join(newHome(), 'words.txt');
  mkdirSync(path);
  expect(() => removeTypedList(path)).toThrow(/^Cannot use .*words\.txt/);
});

test('a change starts from the lines that the file has now, however an editor left them', async () => {
  const path = writeIn(newHome(), 'list.txt', 'un\tone\r\n\r\ndeux\ttwo\n');
  await changeLines(path, (lines) => [...lines, 'été\tsummer']);
  expect(readFileSync(path, 'utf8')).toBe('un\tone\ndeux\ttwo\nété\tsummer\n');
});

test('a list is renamed, but never over another', () => {
  const home = newHome();
  const [a, b] = ['a', 'b'].map((name) => writeIn(home, `lists/${name}.txt`, name)) as [
    string,
    string,
  ];
  expect([renameTypedList(a, 'b'), renameTypedList(a, 'a.txt')]).toEqual([undefined, a]);
  expect(readFileSync(renameTypedList(a, 'c')!, 'utf8')).toBe('a');
  removeTypedList(b);
  expect(readdirSync(join(home, 'lists'))).toEqual(['c.txt']);
});

test('a list that another window has removed cannot be renamed, and leaves no empty file', () => {
  const home = newHome();
  const gone = join(home, 'lists/gone.txt');
  removeTypedList(gone);
  expect(() => renameTypedList(gone, 'new')).toThrow('no such file');
  expect(readdirSync(join(home, 'lists'))).toEqual([]);
});

test.each([
  ['lists/a.txt', 'utf8', true],
  ['lists/a.txt', 'latin1', false],
  ['lists/a.csv', 'utf8', false],
  ['other/a.txt', 'utf8', false],
] as const)('%s in %s is a typed list: %s', (name, encoding, isTyped) => {
  const home = newHome();
  expect(isTypedList(home, join(home, name), Buffer.from('été', encoding))).toBe(isTyped);
});

posixTest('a list that cannot be looked at does not stop the menu', () => {
  const home = newHome();
  const loop = join(home, 'lists/loop.txt');
  mkdirSync(join(home, 'lists'));
  symlinkSync(loop, loop);
  expect(typedLists(home)).toEqual([]);
});
