import { expect, test } from 'vitest';
import { bestPlay, par } from '../../src/strategy/exact-values.js';

test.each([
  // Pairs, par, and the first player's lead when the turn passes and when a match goes again.
  [1, 1, 1, 1],
  [2, 2.666667, 0, -0.666667],
  [3, 4.333333, -0.066667, -0.2],
  [8, 12.392985, 0.050446, 0.048195],
  [18, 28.533182, 0.013557, -0.013297],
  [72, 115.674966, 0.003447, -0.003496],
])('%i pairs have the known exact values', (pairs, tries, passing, goingAgain) => {
  expect(par(pairs)).toBeCloseTo(tries, 5);
  expect(bestPlay(false).lead(pairs, 0)).toBeCloseTo(passing, 5);
  expect(bestPlay(true).lead(pairs, 0)).toBeCloseTo(goingAgain, 5);
});
