import { expect, onTestFinished, test } from 'vitest';
import { windowSize } from '../../src/system/window.js';

test.each([
  [
    { columns: 40, rows: 12 },
    { columns: 40, rows: 12 },
  ],
  [
    { columns: 0, rows: 0 },
    { columns: 80, rows: 24 },
  ],
])('a terminal that reports %j is taken as %j', (reported, taken) => {
  const { columns, rows } = process.stdout;
  onTestFinished(() => void Object.assign(process.stdout, { columns, rows }));
  Object.assign(process.stdout, reported);
  expect(windowSize()).toEqual(taken);
});
