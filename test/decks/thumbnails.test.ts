import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { looksTheSame } from '../../src/decks/thumbnails.js';

const grey = range(48).map(() => 100);

test.each([
  [2, true],
  [3, false],
])('a picture that is lighter all over by %i is the same: %s', (change, isSame) => {
  const lighter = grey.map((value) => value + change);
  expect(looksTheSame(grey, lighter)).toBe(isSame);
});

test.each([
  [14, true],
  [15, false],
])('a picture with one patch changed by %i is the same: %s', (change, isSame) => {
  expect(looksTheSame(grey, grey.with(5, 100 + change))).toBe(isSame);
});
