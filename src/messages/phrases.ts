import { basename, extname } from 'node:path';
import { deckNameOf } from '../decks/deck.js';
import type { BotLevel } from '../engine/seats.js';
import { type Size, sizeLabel } from '../engine/size.js';
import { sentence } from '../text/safe-text.js';
import { truncate } from '../text/width.js';
import type { Messages } from './catalogues/en.js';
import { clockFace } from './catalogues/grammar.js';

/** All that is put in one way to a reader, and in another to a listener. */
export interface Phrases {
  computer(level: BotLevel): string;
  size(size: Size): string;
  time(seconds: number): string;
  date(time: number): string;
  fileName(path: string): string;
  meaning(front: string, back: string): string;
  /** A text that is to go in a table's column. */
  cell(text: string): string;
  /** A drawing, such as a chart or a table, or what is said in its place. */
  either<T>(drawn: T, inWords: T): T;
}

const longestCell = 16;

export function forTheEye(t: Messages): Phrases {
  return {
    computer: (level) => t.computer[level],
    size: sizeLabel,
    time: clockFace,
    date: (time) => t.date(time),
    fileName: deckNameOf,
    meaning: (front, back) => `${front} = ${back}`,
    cell: (text) => truncate(text, longestCell, '...'),
    either: (drawn) => drawn,
  };
}

export function forTheEar(t: Messages): Phrases {
  return {
    computer: (level) => t.computerSpoken[level],
    size: ({ rows, columns }) => t.sizeSpoken(rows, columns),
    time: (seconds) => t.seconds(Math.floor(seconds)),
    date: (time) => t.date(time, true),
    // A file's ending would be spelled out, letter by letter.
    fileName: (path) => deckNameOf(basename(path, extname(path))),
    meaning: (front, back) => sentence(t.means(front, back)),
    cell: (text) => text,
    either: (_, inWords) => inWords,
  };
}
