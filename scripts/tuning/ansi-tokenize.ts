import { cellsOf, parametersOf } from '../../src/tui/terminal/cells.js';
import { memoise } from './memoise.js';

// On every frame Ink splits each line into styled characters and joins them again, which the real
// package does a character at a time. These are the three functions that Ink calls. Ink looks
// only at `value`, and passes `styles` on untouched or gives an empty list.

interface StyledChar {
  readonly value: string;
  /** The escape codes that begin its style. */
  readonly styles: readonly string[];
}

const stylesOf = memoise((style) => parametersOf(style).map((parameter) => `\x1b[${parameter}m`));
const reset = '\x1b[0m';

export const tokenize = (line: string): string => line;

export const styledCharsFromTokens = memoise((line): StyledChar[] =>
  cellsOf(line)
    .filter(({ text }) => text !== '')
    .map(({ text, style }) => ({ value: text, styles: stylesOf(style) })),
);

export function styledCharsToString(characters: readonly StyledChar[]): string {
  let line = '';
  let current: readonly string[] = [];
  characters.forEach(({ value, styles }) => {
    if (styles !== current && styles.length + current.length > 0) {
      line += reset + styles.join('');
      current = styles;
    }
    line += value;
  });
  return current.length > 0 ? line + reset : line;
}
