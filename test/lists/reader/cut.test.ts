import { expect, test } from 'vitest';
import { cut, type Separator } from '../../../src/lists/reader/cut.js';

/** Each row as its line and its cells, as in `1:a|b`. */
const picture = (text: string, separator: Separator, isAnki?: boolean): string[] =>
  cut(text, separator, isAnki).map(({ line, cells }) => `${line}:${cells.join('|')}`);

test.each([
  ['an empty text has no rows', ' \n', []],
  ['a blank line is a row, unless it ends the text', 'a\n\nb\n\n', ['1:a', '2:', '3:b']],
  ['a separator at the end leaves an empty cell', 'a,', ['1:a|']],
  ['quotes keep a separator and a doubled quote', '"a,""b""",c', ['1:a,"b"|c']],
  ['spaces around quotes are dropped', ' "a" , b', ['1:a| b']],
  ['a row has the line on which it starts', '"a\n\nb",c\nd', ['1:a\n\nb|c', '4:d']],
  ['a quote that is never closed is text', '"a,b\nc,d', ['1:"a|b', '2:c|d']],
  ['quotes around part of a cell are text', '"a" b,c', ['1:"a" b|c']],
])('%s', (_, text, rows) => {
  expect(picture(text, ',')).toEqual(rows);
});

test('a separator may be several characters, or a run of spaces', () => {
  expect(picture('a-b - c', ' - ')).toEqual(['1:a-b|c']);
  expect(picture('a b    "c"', / {2,}/y)).toEqual(['1:a b|c']);
});

test("only in Anki's export may quotes run on into a line with a tab", () => {
  const text = 'a\t"b\nc\td"';
  expect(picture(text, '\t')).toEqual(['1:a|"b', '2:c|d"']);
  expect(picture(text, '\t', true)).toEqual(['1:a|b\nc\td']);
});

test("only in Anki's export is a line that starts with # left whole", () => {
  expect(picture('#a,b\nc,#d,e', ',')).toEqual(['1:#a|b', '2:c|#d|e']);
  expect(picture('#a,b\nc,#d,e', ',', true)).toEqual(['1:#a,b', '2:c|#d|e']);
});
