import { expect, test } from 'vitest';
import { readTypedLine } from '../../../src/lists/reader/typed-line.js';

test.each([
  ['chat - cat', ['chat', 'cat']],
  ['arc-en-ciel – rainbow', ['arc-en-ciel', 'rainbow']],
  ['oui, merci - yes, thanks', ['oui, merci', 'yes, thanks']],
  ['3-1=2', ['3-1', '2']],
  ['lit = bed', ['lit', 'bed']],
  ['Haus; house', ['Haus', 'house']],
  ['perro,dog', ['perro', 'dog']],
  ['10:30: half past ten', ['10:30', 'half past ten']],
  ['a - b\tc, d', ['a - b', 'c, d']],
])('%j is the pair %j', (line, pair) => {
  expect(readTypedLine(line)).toEqual({ pair, leftOut: [] });
});

test.each(['grand-mère', '10:30', 'Lesson two', 'a,b,c', 'chat - ', `a - ${'b'.repeat(301)}`])(
  '%j is no pair',
  (line) => {
    expect(readTypedLine(line)).toBeUndefined();
  },
);

test("of a spreadsheet's row, the cells that are no side are named", () => {
  expect(readTypedLine('7\tgrand-mère\tgrandmother\tnoun')).toEqual({
    pair: ['grand-mère', 'grandmother'],
    leftOut: ['7', 'noun'],
  });
});
