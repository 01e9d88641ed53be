import { copyFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { range } from '../../src/arrays.js';
import type { Deck } from '../../src/decks/deck.js';
import { twins } from '../../src/decks/kinds.js';
import { seededRandom } from '../../src/engine/random.js';
import { sizeFor } from '../../src/games/plan.js';
import { listDeck } from '../../src/lists/word-list.js';
import { folderDeck } from '../../src/pictures/folder.js';
import { createPictureFiles } from '../../src/pictures/picture-files.js';
import { type PassedOver, readPictures, samplePictures } from '../../src/pictures/read-pictures.js';
import { rulesWith } from '../support/games.js';
import { newHome, testHost, writeIn } from '../support/home.js';
import { photoFolder, plainPicture } from '../support/photos.js';
import { posixTest } from '../support/runs.js';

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
  expect(progress).toSatisfy(
    (lines: string[]) => lines[0] === '0 of 4' && lines.at(-1) === '2 of 4',
  );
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
    progress: expect.not.arrayContaining(['3 of 6']),
  });
});

test('a picture that is finished after the stop brings no more progress', async () => {
  const deck = folderDeck(await photoFolder('red', 'blue'));
  const { copies } = testHost().host;
  const stop = new AbortController();
  const add = vi.fn(copies.add).mockImplementationOnce(() => {
    stop.abort();
    return Promise.resolve('damaged');
  });
  const onProgress = vi.fn();
  const reading = { signal: stop.signal, onProgress, onPassedOver: vi.fn() };
  await readPictures(deck, () => deck.pick(2, seededRandom('')), { ...copies, add }, reading);
  await add.mock.results[1]!.value;
  await setImmediate();
  expect(onProgress.mock.calls).toEqual([[0, 2]]);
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

test('among many files that cannot be used, the pairs are drawn only a few times', async () => {
  const folder = await photoFolder(
    'red',
    'blue',
    'green',
    'grey',
    'pink',
    'gold',
    'navy',
    'lime',
    'plum',
  );
  for (const number of range(300)) writeIn(folder, `${number}.jpg`, 'no picture');
  const deck = folderDeck(folder);
  const pick = vi.spyOn(deck, 'pick');
  const { faces, progress } = await dealFrom(deck);
  expect([faces!.length, progress.at(-1)]).toEqual([16, '8 of 8']);
  expect(pick.mock.calls.length).toBeLessThanOrEqual(3);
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
  const names = (await dealFrom(deck)).faces!.map(({ name }) => name);
  expect([deck.capacity, names.includes('photo') && names.includes('sent')]).toEqual([3, false]);
  const rules = rulesWith({ size: { rows: 2, columns: 4 } });
  expect([
    sizeFor({ rules, deck }).columns,
    sizeFor({ rules, deck, isSizeFixed: true }).columns,
  ]).toEqual([3, 4]);
  expect(deck.pick(4, seededRandom(''))).toHaveLength(4);
});

test('a folder of shots that all look alike is dealt as it comes, and not read to its end', async () => {
  const folder = await photoFolder();
  const shot = await plainPicture('green', 60, 40).jpeg().toBuffer();
  for (const index of range(200)) {
    writeIn(folder, `${index}.jpg`, Buffer.concat([shot, Buffer.from([index])]));
  }
  const deck = folderDeck(folder);
  const asItComes = deck.pick(8, seededRandom(''));
  const everyPair = deck.contents!;
  const { faces } = await dealFrom(deck);
  expect(faces!.map(({ text }) => text)).toEqual(asItComes.flat().map(({ text }) => text));
  expect(deck.files!.unread(everyPair).length).toBeGreaterThan(170);
});

test('where every picture has a smaller copy, none meets its copy, however many are read', () => {
  const files = createPictureFiles('', false);
  const entries = range(100).map((index) => {
    files.note(`${index}`, { picture: `${index}`, thumbnail: [20 * Math.floor(index / 2)] });
    return { pair: twins({ text: `${index}` }) };
  });
  expect(files.usable(entries).distinct).toEqual(entries.filter((_, index) => index % 2 === 0));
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
  expect(faces!.map(({ text }) => text).sort()).toEqual(['one', 'red.jpg', 'rouge', 'un']);
});

test('a deck of words needs no reading', async () => {
  const { faces, progress } = await dealFrom(listDeck('list.csv', [['un', 'one']]));
  expect([faces, progress]).toEqual([[{ text: 'un' }, { text: 'one' }], []]);
});

test('an exact copy is never dealt beside its original, even on a crowded board', async () => {
  const folder = await photoFolder('red', 'blue');
  copyFileSync(join(folder, 'red.jpg'), join(folder, 'twin.jpg'));
  const deck = folderDeck(folder);
  await dealFrom(deck);
  expect(deck.crowdedCapacity).toBe(2);
});

posixTest('a folder may hold links to pictures elsewhere', async () => {
  const folder = newHome();
  symlinkSync(join(await photoFolder('red'), 'red.jpg'), join(folder, 'link.jpg'));
  expect((await dealFrom(folderDeck(folder))).faces![0]).toHaveProperty('picture');
});

test('a fault in the game is not taken for a folder without pictures', async () => {
  const copies = { ...testHost().host.copies, add: () => Promise.reject(new Error('boom')) };
  const sample = samplePictures(await photoFolder('red'), 1, copies, new AbortController().signal);
  await expect(sample).rejects.toThrow('boom');
});

test("a folder's sample is a few of its pictures, and nothing where it has none", async () => {
  const { copies } = testHost().host;
  const sample = (folder: string) =>
    samplePictures(folder, 2, copies, new AbortController().signal);
  expect(await sample(await photoFolder('red', 'blue', 'gold'))).toMatchObject(
    range(2).map(() => [{ picture: expect.any(String) }, {}]),
  );
  expect(await sample(newHome())).toEqual([]);
  expect(await sample(dirname(writeIn(newHome(), 'torn.jpg', '')))).toEqual([]);
});
