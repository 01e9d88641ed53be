import { copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import type { Deck } from '../../src/decks/deck.js';
import { seededRandom } from '../../src/engine/random.js';
import { listDeck } from '../../src/lists/word-list.js';
import { folderDeck } from '../../src/pictures/folder.js';
import { type PassedOver, readPictures } from '../../src/pictures/read-pictures.js';
import { testHost, writeIn } from '../support/home.js';
import { photoFolder } from '../support/photos.js';

async function dealFrom(deck: Deck, stopAfter = Infinity) {
  const { host } = testHost();
  const passed: PassedOver[] = [];
  const progress: string[] = [];
  const stop = new AbortController();
  const draw = () => deck.pick(Math.min(8, deck.capacity), seededRandom(''));
  const isReady = await readPictures(deck, draw, host.copies, {
    signal: stop.signal,
    onPassedOver: (one) => passed.push(one),
    onProgress(done, total) {
      if (progress.push(`${done} of ${total}`) === stopAfter) stop.abort();
    },
  });
  const faces = isReady ? draw().flat() : undefined;
  return { faces, passed, progress };
}

test('a damaged picture is named, and the board is dealt from the others', async () => {
  const folder = await photoFolder('red', 'blue');
  writeIn(folder, 'torn.jpg', 'no picture');
  copyFileSync(join(folder, 'red.jpg'), join(folder, 'twin.jpg'));
  const { faces, passed, progress } = await dealFrom(folderDeck(folder));
  expect(new Set(faces!.map(({ picture }) => picture)).size).toBe(2);
  expect(faces).toHaveLength(4);
  expect(passed).toEqual([{ file: 'torn.jpg', fault: 'damaged' }]);
  expect(progress).toEqual(['2 of 4', '4 of 4']);
});

test('with no usable picture there is no game', async () => {
  const folder = await photoFolder();
  writeIn(folder, 'torn.jpg', 'no picture');
  expect((await dealFrom(folderDeck(folder))).faces).toBeUndefined();
});

test('reading stops when it is told to', async () => {
  const folder = await photoFolder('red', 'blue', 'green', 'grey', 'pink', 'gold');
  expect(await dealFrom(folderDeck(folder), 1)).toMatchObject({
    faces: undefined,
    progress: ['2 of 6'],
  });
});

test("a list's side is a picture where its folder has one, and otherwise stays a word", async () => {
  const folder = dirname(await photoFolder('red'));
  const pairs = [
    ['rouge', 'family/red.jpg'],
    ['bleu', 'blue.jpg'],
  ] as const;
  const { faces, passed } = await dealFrom(listDeck('list.csv', pairs, folder));
  expect(faces!.filter(({ picture }) => picture).map(({ name }) => name)).toEqual(['red']);
  expect(faces).toContainEqual({ text: 'blue.jpg' });
  expect(passed).toEqual([{ file: 'blue.jpg', fault: 'notInFolder' }]);
});
