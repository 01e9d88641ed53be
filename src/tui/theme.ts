import type { BoxProps, TextProps } from 'ink';
import { at } from '../arrays.js';
import type { SeatIndex } from '../engine/seats.js';
import type { Tone } from '../messages/sections.js';
import type { Colour, ColourDepth } from './terminal/colours.js';

export type Style = Pick<TextProps, 'color' | 'backgroundColor' | 'bold' | 'inverse'>;
type Border = NonNullable<BoxProps['borderStyle']>;

export interface Glyphs {
  readonly borders: Readonly<Record<'plain' | 'cursor' | 'reward', Border>>;
  /** A shape for each seat, so that players differ without colour. */
  readonly seatMarks: string;
  readonly pointer: string;
  /** Marks a player who goes again. */
  readonly again: string;
  readonly star: string;
  readonly right: string;
  readonly wrong: string;
  readonly dot: string;
  readonly diamond: string;
  /** Each piece is two columns wide. */
  readonly confetti: readonly string[];
  readonly ellipsis: string;
  readonly bar: string;
  readonly arrows: Readonly<Record<string, string>>;
}

export interface Theme {
  readonly depth: ColourDepth;
  readonly isAscii: boolean;
  /** Cards are shapes of colour, and can hold pictures. Otherwise they are drawn in lines. */
  readonly hasPaper: boolean;
  readonly glyphs: Glyphs;
  readonly tones: Readonly<Record<Tone, Style>>;
  readonly alert: Style;
  readonly correct: Style;
  /** For what is won or pointed to. */
  readonly gold: Style;
  /** Colours as a style, which is empty where there is no colour. */
  readonly colours: (ink: Colour, paper?: Colour) => Style;
  /** A seat's colour: as text, and as a bright band under dark text. */
  readonly ink: (seat: SeatIndex) => Style;
  readonly fill: (seat: SeatIndex) => Style;
  /** For the rest of a filled box. With no colour only its main text is inverted, or it would be patchy. */
  readonly beside: (style: Style) => Style;
  readonly seatMark: (seat: SeatIndex) => string;
}

/**
 * From the 256-colour table. An ink stands out from both black and white, and the first two seats,
 * blue and orange, differ under the common kinds of colour blindness.
 */
export const palette = {
  /** `bright` is for the seat's turn, and `deep` is the paper of what it has won, which the table has only roughly. */
  seats: [
    { ink: 32, bright: 39, deep: 24, trueDeep: '#123650' },
    { ink: 166, bright: 208, deep: 94, trueDeep: '#4f2610' },
    { ink: 29, bright: 41, deep: 22, trueDeep: '#12422a' },
    { ink: 163, bright: 206, deep: 89, trueDeep: '#4d173f' },
    { ink: 129, bright: 141, deep: 54, trueDeep: '#33205c' },
    { ink: 100, bright: 148, deep: 58, trueDeep: '#3a4212' },
    { ink: 161, bright: 203, deep: 52, trueDeep: '#521a1e' },
    { ink: 30, bright: 44, deep: 23, trueDeep: '#0f4246' },
  ],
  black: 16,
  white: 231,
  muted: 244,
  gold: 220,
  back: { paper: 61, pattern: 104 },
  hintedBack: { paper: 178, pattern: 230 },
  /** A turned card. Its paper is tinted so that it shows on a white screen too. */
  face: {
    paper: 153,
    truePaper: '#b4d9f5',
    sparkle: 229,
    inks: [19, 124, 22, 90, 130, 24, 125, 58],
  },
  wonInk: 255,

  /** A large button that is not the marked one. */
  button: 238,
} as const;

export function seatColours(seat: SeatIndex): (typeof palette.seats)[number] {
  return at(palette.seats, seat % palette.seats.length);
}

/** What a seat's things lie on: lit for its turn or its win, and otherwise deep. */
export function seatPaper(seat: SeatIndex, isLit: boolean, { depth }: Theme): Colour {
  const { bright, deep, trueDeep } = seatColours(seat);
  if (isLit) return bright;
  return depth === 'true' ? trueDeep : deep;
}

/** For text on that paper. Where cards have none, only a lit seat does. */
export function seatStyle(seat: SeatIndex, isLit: boolean, theme: Theme): Style {
  if (isLit) return theme.fill(seat);
  if (!theme.hasPaper) return theme.ink(seat);
  return { bold: true, ...theme.colours(palette.white, seatPaper(seat, false, theme)) };
}

/** A colour as Ink names it. */
export function inkName(colour: Colour): string {
  return typeof colour === 'number' ? `ansi256(${colour})` : colour;
}

/** From its three rows. */
function border(top: string, middle: string, bottom: string): Border {
  return {
    topLeft: top.charAt(0),
    top: top.charAt(1),
    topRight: top.charAt(2),
    left: middle.charAt(0),
    right: middle.charAt(2),
    bottomLeft: bottom.charAt(0),
    bottom: bottom.charAt(1),
    bottomRight: bottom.charAt(2),
  };
}

const unicode: Glyphs = {
  borders: { plain: 'round', cursor: border('▄▄▄', '█ █', '▀▀▀'), reward: 'double' },
  seatMarks: '●▲■◆▼○△□',
  pointer: '▸',
  again: '↻',
  star: '★',
  right: '✓',
  wrong: '✗',
  dot: '·',
  diamond: '◇',
  confetti: ['██', '▀▄', '▄▀', '★ '],
  ellipsis: '…',
  bar: '━',
  arrows: { up: '↑', down: '↓', left: '←', right: '→' },
};

const ascii: Glyphs = {
  borders: {
    plain: border('.-.', '| |', "'-'"),
    cursor: border('###', '# #', '###'),
    reward: border('+=+', '! !', '+=+'),
  },
  seatMarks: '@$%&^=/!',
  pointer: '>',
  again: '<<',
  star: '+',
  right: '+',
  wrong: 'x',
  dot: '.',
  diamond: '.',
  confetti: ['+ ', 'o ', ' .', "' "],
  ellipsis: '~',
  bar: '=',
  arrows: {},
};

export function createTheme(isAscii: boolean, depth: ColourDepth): Theme {
  const glyphs = isAscii ? ascii : unicode;
  const hasColour = depth !== 'none';

  function colours(ink: Colour, paper?: Colour): Style {
    if (!hasColour) return {};
    return { color: inkName(ink), ...(paper !== undefined && { backgroundColor: inkName(paper) }) };
  }
  const band = (paper: number): Style => ({
    bold: true,
    inverse: !hasColour,
    ...colours(palette.black, paper),
  });
  const ink = (seat: SeatIndex): Style => ({ bold: true, ...colours(seatColours(seat).ink) });
  const fill = (seat: SeatIndex): Style => band(seatColours(seat).bright);

  return {
    depth,
    isAscii,
    hasPaper: hasColour && !isAscii,
    glyphs,
    tones: {
      heading: ink(0),
      muted: colours(palette.muted),
      good: ink(2),
      bad: ink(6),
      bright: ink(1),
    },
    alert: fill(1),
    correct: fill(2),
    gold: band(palette.gold),
    colours,
    ink,
    fill,
    beside: (style) => ({ ...style, inverse: false }),
    // Seats beyond the shapes go by letter.
    seatMark: (seat) =>
      glyphs.seatMarks[seat] ?? String.fromCharCode(97 + ((seat - glyphs.seatMarks.length) % 26)),
  };
}
