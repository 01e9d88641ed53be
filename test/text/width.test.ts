import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centre, truncate, widthOf, wrap } from '../../src/text/width.js';

const anyText = fc.string({
  unit: fc.constantFrom('a', 'b', ' ', '日', '🐶', 'e\u0301', '⚠️', '👩‍👩‍👧'),
  maxLength: 30,
});
const anyWidth = fc.integer({ min: 2, max: 20 });

test('wrapping keeps every character, within the width', () => {
  fc.assert(
    fc.property(anyText, anyWidth, (text, width) => {
      const lines = wrap(text, width);
      expect(Math.max(...lines.map((line) => widthOf(line)))).toBeLessThanOrEqual(width);
      expect(lines.join('').replaceAll(' ', '').normalize()).toBe(
        text.replaceAll(' ', '').normalize(),
      );
    }),
  );
});

test('a text cut short and centred fills its width exactly', () => {
  fc.assert(
    fc.property(anyText, anyWidth, (text, width) => {
      expect(widthOf(centre(truncate(text, width, '…'), width))).toBe(width);
    }),
  );
});
