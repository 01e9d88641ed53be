import { dirname } from 'node:path';
import { expect, test, vi } from 'vitest';
import { listDeck } from '../../src/lists/word-list.js';
import { folderDeck } from '../../src/pictures/folder.js';
import { type PassedOver, readPictures } from '../../src/pictures/read-pictures.js';
import { newHome, testHost, writeIn } from '../support/home.js';

vi.mock('sharp', () => {
  throw new Error('not installed');
});

test.each([
  ['a folder has no game', folderDeck, false],
  [
    'a list keeps its words',
    (folder: string) => listDeck('a', [['chat', 'cat.jpg']], folder),
    true,
  ],
])('without sharp %s, and the cause is told', async (_, open, isReady) => {
  const deck = open(dirname(writeIn(newHome(), 'cat.jpg', '')));
  const passed: PassedOver[] = [];
  const reading = {
    signal: new AbortController().signal,
    onProgress: () => undefined,
    onPassedOver: (one: PassedOver) => passed.push(one),
  };
  const draw = () => deck.pick(1, () => 0);
  expect(await readPictures(deck, draw, testHost().host.copies, reading)).toBe(isReady);
  expect(passed).toEqual([{ file: 'cat.jpg', fault: 'noDecoder' }]);
});
