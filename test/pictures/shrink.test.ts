import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decodeCopy, isHeic } from '../../src/pictures/decoding.js';
import { shrink } from '../../src/pictures/shrink.js';
import { newHome, writeIn } from '../support/home.js';
import { plainPicture } from '../support/photos.js';

const outcomeOf = (contents: Buffer | string, isAlone = false) =>
  shrink({ path: writeIn(newHome(), 'picture', contents), isAlone });
const copyOf = async (contents: Buffer | string) =>
  decodeCopy((await outcomeOf(contents)) as Buffer);

/** Red on the left and blue on the right, and marked to be turned a quarter to the right. */
const sideways = () => readFileSync('test/fixtures/sideways.heic');

/** Its two images are #1e3cdc and #e6281f, written in Display P3. */
function inP3(primary: 1 | 2) {
  const file = readFileSync('test/fixtures/two-in-p3.heic');
  file.writeUInt16BE(primary, file.indexOf('pitm') + 8);
  return file;
}

async function expectColour(contents: Buffer, expected: number[]) {
  const { pixels } = await copyOf(contents);
  expected.forEach((value, channel) => expect(Math.abs(pixels[channel]! - value)).toBeLessThan(6));
}

test('a HEIC picture stands upright', async () => {
  const { width, height, pixels } = await copyOf(sideways());
  expect([width, height, pixels[0]! > 200, pixels.at(-2)! > 200]).toEqual([64, 128, true, true]);
});

test("a JPEG is turned as its camera's note says", async () => {
  const lying = plainPicture('red', 60, 40).withMetadata({ orientation: 6 });
  expect(await copyOf(await lying.jpeg().toBuffer())).toMatchObject({ width: 40, height: 60 });
});

test('a HEIC file gives its primary image, in the colours that a JPEG of it has', async () => {
  await expectColour(
    await plainPicture('#e6281f').withIccProfile('p3').jpeg().toBuffer(),
    [230, 40, 31],
  );
  await expectColour(inP3(1), [30, 60, 220]);
  await expectColour(inP3(2), [230, 40, 31]);
});

test.each([
  ['Display P3', 12, [230, 40, 31]],
  ['sRGB', 1, [211, 61, 45]],
])('a HEIC file may name its colours as %s, and have no profile', async (_, primaries, red) => {
  const file = inP3(2);
  const statement = Buffer.from([...Buffer.from('nclx'), 0, primaries, 0, 13, 0, 6, 0x80]);
  while (file.includes('colrprof')) statement.copy(file, file.indexOf('colrprof') + 4);
  await expectColour(file, red);
});

const drawing = (side: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}"><rect width="6" height="4"/></svg>`;

test.each([
  ['AVIF', () => plainPicture('red').avif().toBuffer(), 60],
  ['TIFF', () => plainPicture('red').tiff().toBuffer(), 60],
  ['a large JPEG', () => plainPicture('red', 1000).jpeg().toBuffer(), 640],
  ['a small SVG', () => drawing(6), 640],
  ['an SVG with a viewBox of 20,000', () => drawing(20_000), 640],
])('%s goes by its contents', async (_, contents, width) => {
  expect(await copyOf(await contents())).toMatchObject({ width });
});

test('text and half a HEIC file are damaged', async () => {
  expect([await outcomeOf('text'), await outcomeOf(sideways().subarray(0, 300))]).toEqual([
    'damaged',
    'damaged',
  ]);
});

test('without the package for HEIC it says so, and other pictures do not need it', async () => {
  vi.doMock('heic-decode', () => Promise.reject(new Error('not installed')));
  onTestFinished(() => vi.doUnmock('heic-decode'));
  expect(await outcomeOf(sideways())).toBe('noHeicDecoder');
  expect(await copyOf(await plainPicture('red').jpeg().toBuffer())).toMatchObject({ width: 60 });
});

test('a lack of memory is not called damage', async () => {
  const jpeg = await plainPicture('red').jpeg().toBuffer();
  vi.spyOn(sharp.prototype, 'toBuffer').mockRejectedValue(new Error('out of memory'));
  onTestFinished(() => void vi.restoreAllMocks());
  expect(await outcomeOf(jpeg)).toBe('outOfMemory');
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

/** Small files that say that they are a square of this side. */
const stating = {
  JPEG: (side: number) => jpegStating(side, false),
  'progressive JPEG': (side: number) => jpegStating(side, true),
  HEIC: (side: number) => heifStating(side, sideways()),
  AVIF: async (side: number) =>
    heifStating(side, await plainPicture('red', 64, 64).avif().toBuffer()),
};

async function jpegStating(side: number, progressive: boolean) {
  const file = await plainPicture('red').jpeg({ progressive }).toBuffer();
  const size = file.indexOf(Buffer.from([0xff, progressive ? 0xc2 : 0xc0])) + 5;
  for (const offset of [size, size + 2]) file.writeUInt16BE(side, offset);
  return file;
}

function heifStating(side: number, file: Buffer) {
  const size = file.indexOf('ispe') + 8;
  for (const offset of [size, size + 4]) file.writeUInt32BE(side, offset);
  return file;
}

test.each([
  ['progressive JPEG', 3700, true],
  ['AVIF', 3700, true],
  ['JPEG', 7000, false],
  ['JPEG', 7100, true],
  ['HEIC', 3600, false],
  ['HEIC', 3700, true],
] as const)('a %s of %i pixels a side needs all the memory: %s', async (format, side, isLarge) => {
  const file = await stating[format](side);
  expect((await outcomeOf(file)) === 'needsToBeAlone').toBe(isLarge);
  expect(await outcomeOf(file, true)).not.toBe('needsToBeAlone');
});

test.each(['JPEG', 'HEIC'] as const)(
  'a %s is refused by the size that it states',
  async (format) => {
    expect(await outcomeOf(await stating[format](11_000))).toBe('tooManyPixels');
  },
);
