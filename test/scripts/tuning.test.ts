import * as real from '@alcalzone/ansi-tokenize';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import {
  styledCharsFromTokens,
  styledCharsToString,
  tokenize,
} from '../../scripts/tuning/ansi-tokenize.js';
import quickChalk from '../../scripts/tuning/chalk.js';
import { LazySegmenter } from '../../scripts/tuning/segmenter.js';
import quickWidth from '../../scripts/tuning/string-width.js';
import { wide } from '../../scripts/tuning/wide.js';
import { range } from '../../src/arrays.js';
import { isSimple } from '../../src/text/letters.js';
import { widthOf } from '../../src/text/width.js';

const chalk = new Chalk({ level: 3 });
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
      expect(quickWidth(chalk.bold(text))).toBe(widthOf(text));
      expect(split(new LazySegmenter().segment(text))).toEqual(
        split(new Intl.Segmenter().segment(text)),
      );
      expect(new LazySegmenter().segment(text).containing(3)?.segment).toBe(
        new Intl.Segmenter().segment(text).containing(3)?.segment,
      );
    }),
    { numRuns: 1000 },
  );
});

test("a line in any of Ink's styles is split and joined as the real package does it", () => {
  const styles = [
    chalk.bold,
    chalk.dim,
    chalk.italic,
    chalk.underline,
    chalk.strikethrough,
    chalk.inverse,
    chalk.red,
    chalk.bgBlueBright,
    chalk.ansi256(38),
    chalk.bgAnsi256(2),
    chalk.hex('#012638'),
    chalk.bgRgb(5, 2, 0),
  ];
  const span = fc
    .tuple(
      fc.array(fc.constantFrom(...styles), { maxLength: 4 }),
      fc.constantFrom('ab', ' ', '日本', '⚠️', 'e\u0301'),
    )
    .map(([paints, text]) => paints.reduce((painted, paint) => paint(painted), text as string));
  const look = (characters: real.StyledChar[]) =>
    characters.map(({ value, styles }) => [value, styles.map(({ code }) => code).sort()]);
  const realSplit = (line: string) => real.styledCharsFromTokens(real.tokenize(line));
  fc.assert(
    fc.property(fc.array(span), (spans) => {
      const line = spans.join('');
      const characters = styledCharsFromTokens(tokenize(line));
      expect(characters.map(({ value }) => value)).toEqual(
        realSplit(line).map(({ value }) => value),
      );
      expect(look(realSplit(styledCharsToString(characters)))).toEqual(look(realSplit(line)));
    }),
    { numRuns: 300 },
  );
});

test('the remembered colours are those of the real chalk', () => {
  for (const code of range(256)) {
    expect(quickChalk.ansi256(code)(quickChalk.bgAnsi256(code)('a'))).toBe(
      chalk.ansi256(code)(chalk.bgAnsi256(code)('a')),
    );
  }
});
