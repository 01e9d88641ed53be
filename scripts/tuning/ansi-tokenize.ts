import { memoise } from '../../src/memoise.js';
import { cellsOf } from '../../src/tui/terminal/cells.js';

// On every frame Ink splits each line into styled characters and joins them again, which the real
// package does a character at a time. These are the three functions that Ink calls. Ink looks
// only at `value`, and passes `styles` on untouched or gives an empty list.

interface StyledChar {
  readonly value: string;
  /** Here, one text that holds all its SGR parameters. */
  readonly styles: readonly string[];
}

export const tokenize = (line: string): string => line;

export const styledCharsFromTokens = memoise((line): StyledChar[] =>
  cellsOf(line)
    .filter(({ text }) => text !== '')
    .map(({ text, style }) => ({ value: text, styles: [style] })),
);

export function styledCharsToString(characters: readonly StyledChar[]): string {
  let line = '';
  let current = '';
  for (const { value, styles } of characters) {
    const style = styles[0] ?? '';
    if (style !== current) line += style ? `\x1b[0;${style}m` : '\x1b[0m';
    current = style;
    line += value;
  }
  return current ? `${line}\x1b[0m` : line;
}
