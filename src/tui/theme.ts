import type { BoxProps, TextProps } from 'ink';
import { at } from '../arrays.js';
import type { SeatIndex } from '../engine/seats.js';
import type { Tone } from '../messages/sections.js';

export type Style = Pick<TextProps, 'color' | 'backgroundColor' | 'bold' | 'inverse'>;
export type Border = NonNullable<BoxProps['borderStyle']>;

/** The colours that the terminal is asked for: none, those of the 256-colour table, or any. */
export type ColourDepth = 'none' | 'table' | 'true';

export interface Glyphs {
  readonly borders: Readonly<Record<'plain' | 'cursor' | 'reward', Border>>;
  /** A shape for each seat, so that players differ without colour. */
  readonly seatMarks: string;
  readonly pointer: string;
  readonly star: string;
  readonly dot: string;
  readonly ellipsis: string;
  readonly full: string;
  readonly shade: string;
  readonly arrows: Readonly<Record<string, string>>;
}

export interface Theme {
  readonly depth: ColourDepth;
  readonly isAscii: boolean;
  readonly glyphs: Glyphs;
  readonly tones: Readonly<Record<Tone, Style>>;
  readonly alert: Style;
  /** What a turned emoji lies on. */
  readonly paper: Style;
  readonly cardBack: Style;
  readonly emblem: Style;
  /** The back of a card that the game points to. */
  readonly hintedBack: Style;
  /** The colour of a seat or a face, by its number: as ink, and as a fill under light text. */
  readonly ink: (hue: number) => Style;
  readonly fill: (hue: number) => Style;
  readonly seatMark: (seat: SeatIndex) => string;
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
const black = 16;
const white = 231;
const cream = 230;
const lilac = 147;
const gold = 220;

/** From its three rows. */
function border(rows: string): Border {
  const [
    topLeft = '',
    top = '',
    topRight = '',
    left = '',
    ,
    right = '',
    bottomLeft = '',
    bottom = '',
    bottomRight = '',
  ] = rows;
  return { topLeft, top, topRight, left, right, bottomLeft, bottom, bottomRight };
}

const unicode: Glyphs = {
  borders: { plain: 'round', cursor: border('▄▄▄' + '█ █' + '▀▀▀'), reward: 'double' },
  seatMarks: '●▲■◆▼○△□',
  pointer: '▸',
  star: '★',
  dot: '·',
  ellipsis: '…',
  full: '█',
  shade: '░',
  arrows: { up: '↑', down: '↓', left: '←', right: '→' },
};

const ascii: Glyphs = {
  borders: {
    plain: border('.-.' + '| |' + "'-'"),
    cursor: border('###' + '# #' + '###'),
    reward: border('+=+' + '! !' + '+=+'),
  },
  seatMarks: '@$%&^=/!',
  pointer: '>',
  star: '+',
  dot: '.',
  ellipsis: '~',
  full: '#',
  shade: ':',
  arrows: {},
};

export function createTheme(isAscii: boolean, depth: ColourDepth): Theme {
  const glyphs = isAscii ? ascii : unicode;
  const colours = (ink: number, paper?: number): Style =>
    depth === 'none'
      ? {}
      : { color: `ansi256(${ink})`, ...(paper && { backgroundColor: `ansi256(${paper})` }) };
  const hueAt = (hue: number): number => at(palette.hues, hue % palette.hues.length);
  const ink = (hue: number): Style => ({ bold: true, ...colours(hueAt(hue)) });
  const fill = (hue: number): Style => ({
    bold: true,
    inverse: depth === 'none',
    ...colours(white, hueAt(hue)),
  });
  return {
    depth,
    isAscii,
    glyphs,
    tones: {
      heading: ink(0),
      muted: colours(palette.muted),
      good: ink(2),
      bad: ink(6),
      bright: ink(1),
    },
    alert: fill(1),
    paper: colours(black, cream),
    cardBack: colours(lilac, palette.back),
    emblem: { bold: true, ...colours(white) },
    hintedBack: colours(black, gold),
    ink,
    fill,
    // Seats beyond the shapes go by letter.
    seatMark: (seat) =>
      glyphs.seatMarks[seat] ?? String.fromCharCode(97 + ((seat - glyphs.seatMarks.length) % 26)),
  };
}
