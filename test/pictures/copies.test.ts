import { readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { ReadPicture } from '../../src/decks/deck.js';
import { createPictureCopies } from '../../src/pictures/copies.js';
import { smallCopyOf } from '../../src/pictures/decoding.js';
import { picturesIn } from '../../src/pictures/folder.js';
import { isHeic } from '../../src/pictures/heic.js';
import { createAutosave } from '../../src/saves/autosave.js';
import { newHome, writeIn } from '../support/home.js';
import { photoFolder, plainPicture } from '../support/photos.js';

const never = new AbortController().signal;

test('a copy can be shown before it is written, is written once, and then read from the disk', async () => {
  const home = newHome();
  const autosave = createAutosave(home, expect.unreachable);
  const save = vi.fn<typeof autosave.saveFile>();
  const copies = createPictureCopies(home, '.', save);
  const path = join(await photoFolder('red'), 'red.jpg');
  const { picture } = (await copies.add(path, never)) as { picture: string };
  expect(await copies.read(picture)).toMatchObject({ width: 60, height: 40 });

  autosave.saveFile(...save.mock.calls[0]!);
  await autosave.flush();
  expect(copies.hasUnwritten()).toBe(false);
  expect([await copies.add(path, never), save.mock.calls.length]).toMatchObject([{ picture }, 1]);
  expect(readdirSync(join(home, 'pictures'))).toEqual([
    expect.stringMatching(/^[\da-f]{32}\.webp$/),
  ]);
  rmSync(join(home, 'pictures'), { recursive: true });
  expect(await copies.read(picture)).toBeUndefined();
});

test('a file that is no picture gets no copy', async () => {
  const home = newHome();
  expect(
    await createPictureCopies(home, '.', expect.unreachable).add(
      writeIn(home, 'a.jpg', 'text'),
      never,
    ),
  ).toBe('damaged');
});

/** Red on the left and blue on the right, and marked to be turned a quarter to the right. */
const heic = 'test/fixtures/sideways.heic';

function copiesIn(installFolder = '.') {
  const save = vi.fn();
  return { copies: createPictureCopies(newHome(), installFolder, save), save };
}

test('a HEIC picture stands upright, and is decoded only once', async () => {
  const { copies, save } = copiesIn();
  const { picture } = (await copies.add(heic, never)) as ReadPicture;
  const { width, height, pixels } = (await copies.read(picture))!;
  expect([width, height, pixels[0]! > 200, pixels.at(-2)! > 200]).toEqual([64, 128, true, true]);
  expect(await copies.add(heic, AbortSignal.abort())).toMatchObject({ picture });
  expect([save.mock.calls.length, copies.hasUnwritten()]).toEqual([1, true]);
});

test('decoding HEIC can be stopped, and without its package says so', async () => {
  const { copies, save } = copiesIn();
  const stop = new AbortController();
  const adding = copies.add(heic, stop.signal);
  setTimeout(() => stop.abort());
  await adding;
  expect(save).not.toHaveBeenCalled();
  expect(await copiesIn(newHome()).copies.add(heic, never)).toBe('noHeicDecoder');
});

const drawing =
  '<svg xmlns="http://www.w3.org/2000/svg" width="6" height="4"><rect width="6" height="4"/></svg>';

test.each([
  ['a JPEG called HEIC', 'a.HEIC', () => plainPicture('red').jpeg().toBuffer(), 60],
  ['AVIF', 'a.avif', () => plainPicture('red').avif().toBuffer(), 60],
  ['TIFF', 'a.tiff', () => plainPicture('red').tiff().toBuffer(), 60],
  ['SVG, which is drawn large', 'a.svg', () => Promise.resolve(drawing), 640],
])('%s goes by its contents', async (_, name, contents, width) => {
  const { copies } = copiesIn();
  const path = writeIn(newHome(), name, await contents());
  expect(picturesIn(dirname(path))).toEqual([name]);
  const { picture } = (await copies.add(path, never)) as ReadPicture;
  expect(await copies.read(picture)).toMatchObject({ width });
});

test.each([
  ['caf\ufffd.jpg', undefined, 'oddName'],
  ['gone.jpg', undefined, 'unreadable'],
  ['cut.heic', readFileSync(heic).subarray(0, 300), 'damaged'],
])('%s is named with its cause', async (name, contents, fault) => {
  const path = contents ? writeIn(newHome(), name, contents) : join(newHome(), name);
  expect(await copiesIn().copies.add(path, never)).toBe(fault);
});

test('other pictures do not need the package for HEIC', async () => {
  const path = join(await photoFolder('red'), 'red.jpg');
  expect(await copiesIn(newHome()).copies.add(path, never)).toHaveProperty('picture');
});

test.each([
  ['heic\0\0\0\0mif1heic', true],
  ['mif1\0\0\0\0mif1heic', true],
  ['hevc\0\0\0\0msf1hevc', true],
  ['mif1\0\0\0\0mif1avif', false],
  ['msf1\0\0\0\0msf1avis', false],
  ['isom\0\0\0\0ftypheic', false],
])('the brands %j are HEIC: %s', (brands, expected) => {
  expect(isHeic(Buffer.from(`\0\0\0\x18ftyp${brands}`))).toBe(expected);
});

/** A small JPEG that says that it is a square of this side. */
async function jpegStating(side: number, colour = 'red') {
  const jpeg = await plainPicture(colour).jpeg().toBuffer();
  const size = jpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5;
  for (const offset of [size, size + 2]) jpeg.writeUInt16BE(side, offset);
  return jpeg;
}

test.each([
  [5000, 2],
  [6000, 1],
])('of two pictures of %i pixels a side, %i are decoded at once', async (side, most) => {
  const files = await Promise.all(['red', 'blue'].map((colour) => jpegStating(side, colour)));
  const measuring = vi.spyOn(sharp.prototype, 'metadata');
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const decoding = vi
    .spyOn(sharp.prototype, 'toBuffer')
    .mockImplementation(() => held.then(() => Promise.reject(new Error('out of memory'))));
  onTestFinished(() => void vi.restoreAllMocks());
  const outcomes = files.map((bytes) => smallCopyOf(bytes, () => undefined, never));
  await vi.waitFor(() => expect(measuring).toHaveResolvedTimes(2));
  await setImmediate();
  expect(decoding).toHaveBeenCalledTimes(most);
  release();
  expect(await Promise.all(outcomes)).toEqual(['outOfMemory', 'outOfMemory']);
});

describe('past a limit', () => {
  const faultOf = (bytes: Buffer | string) =>
    copiesIn().copies.add(writeIn(newHome(), 'a.jpg', bytes), never);

  test('a file is refused unread', async () => {
    const path = writeIn(newHome(), 'a.jpg', '');
    truncateSync(path, 50_000_001);
    expect(await copiesIn().copies.add(path, never)).toBe('tooManyBytes');
  });

  test('a JPEG or a HEIC picture is refused by the size that it states', async () => {
    const jpeg = await jpegStating(12_000);
    const phone = readFileSync(heic);
    const size = phone.indexOf('ispe') + 8;
    for (const side of [size, size + 4]) phone.writeUInt32BE(12_000, side);
    expect([await faultOf(jpeg), await faultOf(phone)]).toEqual(['tooManyPixels', 'tooManyPixels']);
  });

  test('a copy that something else has made large is not decoded', async () => {
    const home = newHome();
    writeIn(home, 'pictures/large.webp', await plainPicture('red', 641, 640).webp().toBuffer());
    expect(await createPictureCopies(home, '.', vi.fn()).read('large')).toBeUndefined();
  });
});
