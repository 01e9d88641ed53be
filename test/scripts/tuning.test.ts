import { Chalk } from 'chalk';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import {
  styledCharsFromTokens,
  styledCharsToString,
  tokenize,
} from '../../scripts/tuning/ansi-tokenize.js';
import { LazySegmenter } from '../../scripts/tuning/segmenter.js';
import quickWidth from '../../scripts/tuning/string-width.js';
import { wide } from '../../scripts/tuning/wide.js';
import { range } from '../../src/arrays.js';
import { cellsOf } from '../../src/tui/terminal/cells.js';
import { isSimple } from '../../src/tui/terminal/simple-text.js';

const chalk = new Chalk({ level: 2 });
const anyText = fc.string({ unit: fc.constantFrom(...'a é─█日🐶\u200d\ufe0f\u0301⚠', '🏽') });

test('every character on the fast path has the width that the real package gives it', () => {
  const all = range(0x20000).map((point) => String.fromCodePoint(point));
  const fast = all.filter((character) => isSimple(character.replace(wide, '')));
  expect(fast.length).toBeGreaterThan(21_000);
  expect(fast.filter((character) => quickWidth(character) !== stringWidth(character))).toEqual([]);
});

test('the stand-ins measure and split text as the real ones do', () => {
  const split = (segments: Iterable<{ segment: string; index: number }>) =>
    [...segments].map(({ segment, index }) => [segment, index]);
  fc.assert(
    fc.property(anyText, (text) => {
      expect(quickWidth(chalk.bold(text))).toBe(stringWidth(text));
      expect(split(new LazySegmenter().segment(text))).toEqual(
        split(new Intl.Segmenter().segment(text)),
      );
    }),
    { numRuns: 1000 },
  );
});

test('a line split into characters and joined again looks the same', () => {
  const paint = fc.constantFrom(
    String,
    chalk.bold,
    chalk.inverse.ansi256(1),
    chalk.bold.ansi256(7).bgAnsi256(38),
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(paint, fc.constantFrom('ab', ' ', '日本', '⚠️', 'e\u0301'))),
      (spans) => {
        const line = spans.map(([painted, text]) => painted(text)).join('');
        expect(cellsOf(styledCharsToString(styledCharsFromTokens(tokenize(line))))).toEqual(
          cellsOf(line),
        );
      },
    ),
  );
});
