import { copyFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { range } from '../../src/arrays.js';
import type { Deck } from '../../src/decks/deck.js';
import { seededRandom } from '../../src/engine/random.js';
import { listDeck } from '../../src/lists/word-list.js';
import { folderDeck } from '../../src/pictures/folder.js';
import { pairReader, type PassedOver, samplePictures } from '../../src/pictures/read-pictures.js';
import { newHome, writeIn } from '../support/home.js';
import { photoFolder, plainPicture, testCopies } from '../support/photos.js';
import { posixTest } from '../support/runs.js';

const never = new AbortController().signal;

async function dealFrom(deck: Deck, { mayCrowd = false } = {}) {
  const { copies, decode } = testCopies();
  const passed: PassedOver[] = [];
  const read = pairReader(deck.folder!, copies, {
    signal: never,
    onPassedOver: (one) => passed.push(one),
  });
  const faces = (await deck.draw({ count: 8, random: seededRandom(''), mayCrowd, read })).flat();
  return { faces, passed, decoded: decode.mock.calls.length };
}

test('a damaged picture is named once, and the board is dealt from the others', async () => {
  const folder = await photoFolder('red', 'blue');
  writeIn(folder, 'torn.jpg', 'no picture');
  const { faces, passed, decoded } = await dealFrom(folderDeck(folder));
  expect(new Set(faces.map(({ picture }) => picture)).size).toBe(2);
  expect([faces.length, decoded]).toEqual([4, 3]);
  expect(passed).toEqual([{ file: 'torn.jpg', fault: 'damaged' }]);
});

test('a picture that is finished after the stop is not dealt', async () => {
  const { copies, decode } = testCopies();
  const stop = new AbortController();
  decode.mockImplementation(async () => (stop.abort(), 'damaged'));
  const deck = folderDeck(await photoFolder('red'));
  const read = pairReader(deck.folder!, copies, { signal: stop.signal, onPassedOver: vi.fn() });
  await expect(read(deck.contents![0]!)).rejects.toThrow('aborted');
});

test("a list's side is a picture where its folder has one, and otherwise stays a word", async () => {
  const folder = dirname(await photoFolder('red'));
  const pairs = [
    ['rouge', 'family/red.jpg'],
    ['bleu', 'blue.jpg'],
  ] as const;
  const { faces, passed } = await dealFrom(listDeck('list.csv', pairs, folder));
  expect(faces.filter(({ picture }) => picture).map(({ name }) => name)).toEqual(['red']);
  expect(faces).toContainEqual({ text: 'blue.jpg' });
  expect(passed).toEqual([{ file: 'blue.jpg', fault: 'notInFolder' }]);
});

test('a picture and its smaller copy share a board only where a size that was asked for needs both', async () => {
  const folder = await photoFolder('red', 'blue');
  const halves = async (colour: string) =>
    plainPicture('green', 600, 400)
      .composite([
        { input: await plainPicture(colour, 200, 400).png().toBuffer(), left: 0, top: 0 },
      ])
      .jpeg()
      .toBuffer();
  writeIn(folder, 'photo.jpg', await halves('gold'));
  writeIn(
    folder,
    'sent.jpg',
    await sharp(await halves('gold'))
      .resize(300)
      .jpeg({ quality: 60 })
      .toBuffer(),
  );
  const deck = folderDeck(folder);
  const names = (await dealFrom(deck)).faces.map(({ name }) => name);
  expect([names.length, names.includes('photo') && names.includes('sent')]).toEqual([6, false]);
  expect((await dealFrom(deck, { mayCrowd: true })).faces).toHaveLength(8);
});

test('a damaged picture takes its whole pair out of a list, and words do not stand in its way', async () => {
  const folder = await photoFolder('red', 'blue');
  writeIn(folder, 'torn.jpg', 'no picture');
  const pairs = [
    ['rouge', 'red.jpg'],
    ['déchiré', 'torn.jpg'],
    ['un', 'one'],
  ] as const;
  const { faces } = await dealFrom(listDeck('list.csv', pairs, folder));
  expect(faces.map(({ text }) => text).sort()).toEqual(['one', 'red.jpg', 'rouge', 'un']);
});

test('an exact copy is never dealt beside its original, even on a crowded board', async () => {
  const folder = await photoFolder('red', 'blue');
  copyFileSync(join(folder, 'red.jpg'), join(folder, 'twin.jpg'));
  expect((await dealFrom(folderDeck(folder), { mayCrowd: true })).faces).toHaveLength(4);
});

posixTest('a folder may hold links to pictures elsewhere', async () => {
  const folder = newHome();
  symlinkSync(join(await photoFolder('red'), 'red.jpg'), join(folder, 'link.jpg'));
  expect((await dealFrom(folderDeck(folder))).faces[0]).toHaveProperty('picture');
});

test('a fault in the game is not taken for a folder without pictures', async () => {
  const { copies, decode } = testCopies();
  decode.mockRejectedValue(new Error('boom'));
  const sample = samplePictures(await photoFolder('red'), 1, copies, never);
  await expect(sample).rejects.toThrow('boom');
});

test("a folder's sample is a few of its pictures, and nothing where it has none", async () => {
  const { copies } = testCopies();
  const sample = (folder: string, signal = never) => samplePictures(folder, 2, copies, signal);
  expect(await sample(await photoFolder('red'), AbortSignal.abort())).toEqual([]);
  expect(await sample(await photoFolder('red', 'blue', 'gold'))).toMatchObject(
    range(2).map(() => [{ picture: expect.any(String) }, {}]),
  );
  expect(await sample(newHome())).toEqual([]);
  expect(await sample(dirname(writeIn(newHome(), 'torn.jpg', '')))).toEqual([]);
});
