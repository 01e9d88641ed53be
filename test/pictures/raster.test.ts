import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { looksTheSame } from '../../src/decks/thumbnails.js';
import { isOpaque, madeVisible, thumbnailOf } from '../../src/pictures/raster.js';

const row = (...pixels: number[][]) => ({
  width: pixels.length,
  height: 1,
  pixels: Uint8Array.from(pixels.flat()),
});
const clear = [0, 0, 0, 0];

test('a white drawing gets a dark ground, and a dark or coloured one keeps its clear ground', () => {
  expect(madeVisible(row([255, 255, 255, 255], clear, [255, 255, 255, 128]))).toEqual(
    row([255, 255, 255, 255], [60, 60, 60, 255], [157, 157, 157, 255]),
  );
  expect(isOpaque(madeVisible(row(clear, [255, 255, 255, 255])))).toBe(true);
  for (const colour of [
    [0, 0, 0, 255],
    [255, 255, 0, 255],
    [200, 200, 200, 255],
  ]) {
    expect(isOpaque(madeVisible(row(colour, clear)))).toBe(false);
  }
});

function grey(levelAt: (x: number, y: number) => number, side = 24) {
  const pixels = range(side ** 2).flatMap((pixel) =>
    [0, 0, 0]
      .map(() => levelAt((pixel % side) / side, Math.floor(pixel / side) / side))
      .concat(255),
  );
  return thumbnailOf({ width: side, height: side, pixels: Uint8Array.from(pixels) });
}

const quarter = (x: number, y: number) => (x < 0.5 && y < 0.5 ? 200 : 50);

test.each([
  ['at another size', true, grey(quarter, 48)],
  ['a shade lighter', true, grey((x, y) => quarter(x, y) + 2)],
  ['clearly lighter', false, grey((x, y) => quarter(x, y) + 8)],
  ['with one small spot', false, grey((x, y) => (x > 0.9 && y > 0.9 ? 120 : quarter(x, y)))],
  ['upside down', false, grey((x, y) => quarter(x, 0.99 - y))],
  ['mirrored', false, grey((x, y) => quarter(0.99 - x, y))],
])('a picture %s looks the same: %s', (_, isSame, other) => {
  expect(looksTheSame(grey(quarter), other)).toBe(isSame);
});

test('a thumbnail has the mean colour of each patch, whatever the shape of the picture', () => {
  const pixels = range(24 * 48).flatMap((pixel) => [pixel < 24 * 24 ? 200 : 0, 10, 20, 255]);
  const thumbnail = thumbnailOf({ width: 24, height: 48, pixels: Uint8Array.from(pixels) });
  expect([thumbnail.slice(0, 4), thumbnail.slice(-4)]).toEqual([
    [200, 10, 20, 255],
    [0, 10, 20, 255],
  ]);
  expect(thumbnail.filter((value) => value === 200)).toHaveLength(thumbnail.length / 8);
});

test('a picture is opaque only where every pixel is', () => {
  const black = [0, 0, 0, 255];
  expect([row(black, black), row(black, clear), row(clear, black)].map(isOpaque)).toEqual([
    true,
    false,
    false,
  ]);
});
