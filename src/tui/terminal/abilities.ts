import type { WindowSize } from './cells.js';

export interface CellSize {
  readonly width: number;
  readonly height: number;
}

/** What the terminal has said of itself so far. */
export interface Abilities {
  readonly name?: string;
  readonly hasKitty?: boolean;
  readonly hasSixel?: boolean;
  readonly sixelColours?: number;
  readonly cell?: CellSize;
  /** The area that a sixel may fill, for a terminal that does not tell its cell's size. */
  readonly area?: CellSize;
}

export type Protocol = 'kitty' | 'sixel';

const kittyQuestion = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const nameQuestion = '\x1b[>q';
const coloursQuestion = '\x1b[?1;1;0S';
/** Every terminal answers the last of these, so its answer ends the replies. */
export const sizeQuestions = '\x1b[16t\x1b[?2;1;0S\x1b[c';
export const allQuestions = kittyQuestion + nameQuestion + coloursQuestion + sizeQuestions;

const kittyReply = /^\x1b_Gi=31;OK/;
const nameReply = /^\x1bP>\|([^\x1b]*)/;
const coloursReply = /^\x1b\[\?1;0;(\d+)S/;
const cellReply = /^\x1b\[6;(\d+);(\d+)t/;
const areaReply = /^\x1b\[\?2;0;(\d+);(\d+)S/;
const attributesReply = /^\x1b\[\?([\d;]*)c/;
const sixelAttribute = '4';

export function isLastReply(reply: string): boolean {
  return attributesReply.test(reply);
}

export function abilitiesIn(reply: string): Abilities {
  if (kittyReply.test(reply)) return { hasKitty: true };
  const [, name] = nameReply.exec(reply) ?? [];
  if (name) return { name };
  const [, colours] = coloursReply.exec(reply) ?? [];
  if (colours) return { sixelColours: Number(colours) };
  const cell = cellReply.exec(reply);
  if (cell) return { cell: { height: Number(cell[1]), width: Number(cell[2]) } };
  const area = areaReply.exec(reply);
  if (area) return { area: { width: Number(area[1]), height: Number(area[2]) } };
  const [, attributes] = attributesReply.exec(reply) ?? [];
  // The first number is the terminal's class.
  return attributes ? { hasSixel: attributes.split(';').slice(1).includes(sixelAttribute) } : {};
}

/** No font is this large, and a picture for such a cell would take minutes. */
const largestCell = 128;

/** xterm gives its window as the area, but no more of it than this. */
const xtermsLimit = 1000;
/** Few fonts are narrower for their height, and a picture that is too small spills over nothing. */
const narrowestCell = 0.45;

function cellIn(area: CellSize, { columns, rows }: WindowSize): CellSize {
  const height = Math.floor(area.height / rows);
  const leastWidth = area.width === xtermsLimit ? height * narrowestCell : 0;
  return { width: Math.floor(Math.max(area.width / columns, leastWidth)), height };
}

export function cellSizeOf({ cell, area }: Abilities, window: WindowSize): CellSize | undefined {
  const size = cell ?? (area && cellIn(area, window));
  const isSane =
    size && size.width > 0 && size.height > 0 && Math.max(size.width, size.height) <= largestCell;
  return isSane ? size : undefined;
}

/**
 * Multiplexers do not pass pictures on, and Apple's Terminal prints the question. The others layer or
 * erase pictures in ways of their own; chafa and yazi draw on most of them by another protocol.
 */
const keptOnBlocks =
  /tmux|screen|zellij|apple_terminal|iterm|wezterm|warp|mintty|tabby|hyper|contour|vscode|xterm\.js/i;

export function isWorthAsking({
  TMUX,
  STY,
  ZELLIJ,
  TERM = '',
  TERM_PROGRAM = '',
}: NodeJS.ProcessEnv): boolean {
  return !TMUX && !STY && !ZELLIJ && !keptOnBlocks.test(`${TERM} ${TERM_PROGRAM}`);
}

/** With fewer colours than this, blocks look better. */
const leastSixelColours = 64;

/** Konsole has both, and does not erase sixel under new text, so kitty's goes first. */
export function bestProtocol(abilities: Abilities, window: WindowSize): Protocol | undefined {
  const { name = '', hasKitty, hasSixel, sixelColours = Infinity } = abilities;
  if (keptOnBlocks.test(name)) return undefined;
  if (hasKitty) return 'kitty';
  // Sixel is not scaled to fit, so the size of a cell has to be known.
  const canFit = cellSizeOf(abilities, window) !== undefined;
  return hasSixel && canFit && sixelColours >= leastSixelColours ? 'sixel' : undefined;
}
