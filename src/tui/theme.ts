import { Chalk } from 'chalk';
import { at } from '../arrays.js';

export type Paint = (text: string) => string;

/** Corners clockwise from the top left, then the horizontal and the vertical edge. */
export type Border = readonly [string, string, string, string, string, string];

export interface Glyphs {
  readonly borders: Readonly<Record<'plain' | 'cursor' | 'reward', Border>>;
  /** One shape for each seat, so that players differ without colour. */
  readonly seatMarks: readonly string[];
  readonly pointer: string;
  readonly star: string;
  readonly dot: string;
  /** For the pattern on a card's back. */
  readonly speck: string;
  readonly ellipsis: string;
  readonly full: string;
  readonly shade: string;
  readonly arrows: Readonly<Record<string, string>>;
}

export interface Theme {
  readonly lettering: 'unicode' | 'ascii';
  readonly hasColour: boolean;
  readonly glyphs: Glyphs;
  readonly muted: Paint;
  readonly strong: Paint;
  readonly accent: Paint;
  readonly alert: Paint;
  /** What a turned picture lies on. */
  readonly paper: Paint;
  readonly cardBack: Paint;
  readonly cardBackPattern: Paint;
  /** The colour of a seat or a face, by its number: as ink, and as a fill under light text. */
  ink(hue: number): Paint;
  fill(hue: number): Paint;
  /** A solid band of the colour, for the cursor. */
  frame(hue: number): Paint;
}

/**
 * From the 256-colour table. Each is a mid-tone that stands out from both black and white, and
 * the first two hues, blue and orange, differ under the common kinds of colour blindness.
 */
export const palette = {
  hues: [32, 166, 29, 163, 129, 100, 161, 30],
  muted: 243,
  back: 61,
} as const;
const [white, cream, backPattern] = [231, 230, 147];

const unicode: Glyphs = {
  borders: {
    plain: ['╭', '╮', '╯', '╰', '─', '│'],
    cursor: ['┏', '┓', '┛', '┗', '━', '┃'],
    reward: ['╔', '╗', '╝', '╚', '═', '║'],
  },
  seatMarks: [...'●▲■◆▼○△□'],
  pointer: '▸',
  star: '★',
  dot: '·',
  speck: '·',
  ellipsis: '…',
  full: '█',
  shade: '░',
  arrows: { up: '↑', down: '↓', left: '←', right: '→' },
};

const ascii: Glyphs = {
  borders: {
    plain: ['.', '.', "'", "'", '-', '|'],
    cursor: ['#', '#', '#', '#', '#', '#'],
    reward: ['+', '+', '+', '+', '=', '!'],
  },
  seatMarks: [...'@$%&^=/!'],
  pointer: '>',
  star: '+',
  dot: '-',
  speck: '.',
  ellipsis: '~',
  full: '#',
  shade: ':',
  arrows: {},
};

export function wantsColour({ NO_COLOR, FORCE_COLOR, TERM = '' }: NodeJS.ProcessEnv): boolean {
  return !NO_COLOR && FORCE_COLOR !== '0' && !/^vt\d|-(m|mono)$/.test(TERM);
}

export function createTheme(options: { ascii: boolean; colour: boolean }): Theme {
  // Its own level: left to itself, chalk drops bold and inverse too when CI is set.
  const chalk = new Chalk({ level: 2 });
  const { colour } = options;
  const plain: Paint = (text) => text;
  const inks = palette.hues.map((hue): Paint => (colour ? chalk.bold.ansi256(hue) : chalk.bold));
  const fills = palette.hues.map((hue): Paint =>
    colour ? chalk.bold.ansi256(white).bgAnsi256(hue) : chalk.bold.inverse,
  );
  return {
    lettering: options.ascii ? 'ascii' : 'unicode',
    hasColour: colour,
    glyphs: options.ascii ? ascii : unicode,
    muted: colour ? chalk.ansi256(palette.muted) : plain,
    strong: chalk.bold,
    accent: at(inks, 0),
    alert: at(fills, 1),
    paper: colour ? chalk.bgAnsi256(cream) : plain,
    cardBack: colour ? chalk.bold.ansi256(white).bgAnsi256(palette.back) : plain,
    cardBackPattern: colour ? chalk.ansi256(backPattern).bgAnsi256(palette.back) : plain,
    ink: (hue) => at(inks, hue % inks.length),
    fill: (hue) => at(fills, hue % fills.length),
    frame: (hue) => (text) => chalk.inverse(at(inks, hue % inks.length)(text)),
  };
}
