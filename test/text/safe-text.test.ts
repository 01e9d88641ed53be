import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quoted, safeLine, safeText } from '../../src/text/safe-text.js';

test.each([
  ['\x1b[31mAnn\x1b[0m', 'Ann'],
  ['a\x1b]0;title\x07b', 'ab'],
  ['a\x9b2Jb', 'ab'],
  ['\u202eevil', 'evil'],
  [' two \t words\n', 'two words'],
  ['👩‍👩‍👧 é 日本', '👩‍👩‍👧 é 日本'],
])('%j is shown as %j', (text, shown) => {
  expect(safeLine(text)).toBe(shown);
});

test('no text keeps a control character other than a line feed', () => {
  const unit = fc.oneof(
    fc.constantFrom(...'\x1b[]\x07\x9b\x9d\\m;0'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      expect(safeText(text)).not.toMatch(/[\0-\x09\x0b-\x1f\x7f-\x9f]/);
    }),
    { numRuns: 1000 },
  );
});

test('a long text is cut short where a message repeats it', () => {
  expect(quoted('x'.repeat(5000))).toBe(`"${'x'.repeat(40)}..."`);
});
